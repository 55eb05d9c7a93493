#include "editor/shell/file_browser.hpp"

#include <GLFW/glfw3.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "editor/document/file_kind.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/probe.hpp"
#include "io/file.hpp"

namespace scrim::editor {
namespace {

bool isFolder(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

std::string lastPart(const std::filesystem::path& path) {
    return io::toUtf8(path.has_filename() ? path.filename() : path);
}

const char* glyphFor(const FolderEntry& entry) {
    if (entry.isFolder) return icon::folder;
    const std::filesystem::path name = io::pathFromUtf8(entry.name);
    if (hasExtensionOf(FileKind::Look, name)) return icon::code;
    return hasExtensionOf(FileKind::Model, name) ? icon::level : icon::image;
}

bool placeRow(const char* glyph, const Place& place, bool current) {
    const ui::ScopedId id(io::toUtf8(place.folder));
    const bool clicked = ui::listRow("place/" + place.name, current, px(26));
    const ImVec2 min = ImGui::GetItemRectMin();
    ui::drawText(min + px(6, 5), color::faint, glyph);
    ui::drawText(min + px(28, 5), color::text, place.name, ImGui::GetItemRectSize().x - px(32));
    ui::tooltip(io::toUtf8(place.folder));
    return clicked;
}

}  // namespace

void FileBrowser::start() {
    std::error_code ignored;
    const std::filesystem::path working = std::filesystem::current_path(ignored);
    places_ = usualPlaces();
    places_.push_back({"Working folder", working});
    places_.push_back({"Scrim's presets", io::normalPath(io::dataFolder() / "presets")});
    places_.push_back({"Scrim's models", io::normalPath(io::dataFolder() / "assets")});

    finished_ = false;
    result_.clear();
    const std::filesystem::path suggested = request_->suggestion.parent_path();
    enter(isFolder(suggested) ? suggested : isFolder(preferences_.lastFolder) ? preferences_.lastFolder : working);
    name_ = request_->mode == FileRequest::Mode::Save ? io::toUtf8(request_->suggestion.filename()) : "";
}

void FileBrowser::enter(const std::filesystem::path& folder) {
    folder_ = io::normalPath(folder);
    if (!folder_.has_filename()) folder_ = folder_.parent_path();
    listing_ = listFolder(folder_, request_->extensions);
    if (request_->mode != FileRequest::Mode::Save) name_.clear();
    selected_.clear();
    query_.clear();
    complaint_.clear();
    toReplace_.clear();
    focusName_ = true;
}

void FileBrowser::accept() {
    focusName_ = true;
    if (selected_.size() > 1) {
        for (const std::string& name : selected_) result_.push_back(folder_ / io::pathFromUtf8(name));
        finished_ = true;
        return;
    }
    if (request_->mode == FileRequest::Mode::Folder) return acceptFolder();
    if (selected_.empty() && name_.empty()) return;
    const std::filesystem::path file =
        selected_.empty() ? resolveTypedPath(name_, folder_) : folder_ / io::pathFromUtf8(*selected_.begin());
    if (isFolder(file)) {
        if (selected_.empty()) name_.clear();
        nextFolder_ = file;
    } else if (request_->mode == FileRequest::Mode::Save) {
        acceptForSaving(file);
    } else if (io::stampOf(file)) {
        result_ = {file};
        finished_ = true;
    } else {
        complaint_ = "There is no file \"" + io::toUtf8(file) + "\".";
    }
}

/// The one that is selected, or typed and made if need be, and else the one that is shown.
void FileBrowser::acceptFolder() {
    std::filesystem::path folder = resolveTypedPath(name_, folder_);
    if (!selected_.empty()) folder = folder_ / io::pathFromUtf8(*selected_.begin());
    std::error_code failure;
    std::filesystem::create_directory(folder, failure);
    if (isFolder(folder)) {
        result_ = {folder};
        finished_ = true;
    } else {
        complaint_ = "\"" + io::toUtf8(folder) + "\" could not be made: " + failure.message() + ".";
    }
}

void FileBrowser::acceptForSaving(std::filesystem::path file) {
    const std::vector<std::string>& extensions = request_->extensions;
    if (std::count(extensions.begin(), extensions.end(), io::extensionOf(file)) == 0) file += extensions.front();
    if (!isFolder(file.parent_path())) {
        complaint_ = "There is no folder \"" + io::toUtf8(file.parent_path()) + "\".";
    } else if (io::stampOf(file) && file != toReplace_) {
        toReplace_ = file;
        complaint_ = "\"" + lastPart(file) + "\" already exists. Replace it?";
    } else {
        result_ = {file};
        finished_ = true;
    }
}

void FileBrowser::choose(const FolderEntry& entry) {
    if (request_->mode == FileRequest::Mode::Folder && !entry.isFolder) return selected_.clear();
    const bool adds = request_->mode == FileRequest::Mode::OpenMany && !entry.isFolder &&
                      (ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift) &&
                      (selected_.empty() || !isFolder(folder_ / io::pathFromUtf8(*selected_.begin())));
    if (adds && ImGui::GetIO().KeyShift && !selected_.empty()) {
        selectRangeTo(entry);
    } else {
        if (!adds) selected_.clear();
        if (!selected_.insert(entry.name).second) selected_.erase(entry.name);
        anchor_ = entry.name;
    }
    cursor_ = entry.name;
    if (!entry.isFolder) name_ = selected_.size() == 1 ? *selected_.begin() : "";
    complaint_.clear();
    toReplace_.clear();
}

void FileBrowser::selectRangeTo(const FolderEntry& entry) {
    const std::vector<const FolderEntry*> shown = shownEntries();
    const auto to = std::ranges::find(shown, &entry), anchor = std::ranges::find(shown, anchor_, &FolderEntry::name);
    const auto from = anchor == shown.end() ? to : anchor;
    if (!ImGui::GetIO().KeyCtrl) selected_.clear();
    for (auto each = std::min(from, to); each <= std::max(from, to); ++each) selected_.insert((*each)->name);
}

std::vector<const FolderEntry*> FileBrowser::shownEntries() const {
    std::vector<const FolderEntry*> shown;
    for (const FolderEntry& entry : listing_.entries) {
        if (ui::matches(entry.name, query_)) shown.push_back(&entry);
    }
    return shown;
}

void FileBrowser::stepSelection(int step) {
    const std::vector<const FolderEntry*> shown = shownEntries();
    if (shown.empty()) return;
    const auto current = std::ranges::find(shown, cursor_, &FolderEntry::name);
    const std::ptrdiff_t next = current == shown.end() || selected_.empty() ? 0 : current - shown.begin() + step;
    ImGui::ClearActiveID();  // A field that has the keyboard would keep showing the old name.
    choose(*shown[std::clamp<std::ptrdiff_t>(next, 0, std::ssize(shown) - 1)]);
    focusName_ = revealSelection_ = true;
}

void FileBrowser::draw(std::span<const KeyPress> presses) {
    if (finished_) start();
    if (!ui::beginDialog("file browser", request_->title, px(880, 580))) return;
    probe::state("folder", io::toUtf8(folder_));
    const bool hasKeyboard = !ImGui::IsWindowAppearing() && !ImGui::IsPopupOpen("new folder");
    drawPathBar();
    const float height = ImGui::GetContentRegionAvail().y - px(62);
    ImGui::BeginChild("places", {px(170), height});
    drawPlaces();
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::PushStyleColor(ImGuiCol_ChildBg, color::well);
    ImGui::PushID(io::toUtf8(folder_).c_str());  // Each folder has its own scroll position.
    ImGui::BeginChild("entries", {0, height});
    ImGui::PopStyleColor();
    drawEntries();
    ImGui::EndChild();
    ImGui::PopID();
    drawFooter();

    if (hasKeyboard) {
        if (wasPressed(presses, GLFW_KEY_ENTER)) accept();
        if (wasPressed(presses, GLFW_KEY_DOWN, Repeats::Count)) stepSelection(1);
        if (wasPressed(presses, GLFW_KEY_UP, Repeats::Count)) stepSelection(-1);
        if (wasPressed(presses, GLFW_KEY_ESCAPE)) finished_ = true;
    }
    if (nextFolder_) enter(*std::exchange(nextFolder_, std::nullopt));
    if (finished_) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    if (!finished_) return;

    const FileRequest request = *std::exchange(request_, std::nullopt);
    if (result_.empty()) return;
    preferences_.lastFolder = result_.front().parent_path();
    request.chosen(std::exchange(result_, {}));
}

void FileBrowser::drawPathBar() {
    ImGui::BeginDisabled(folder_.parent_path() == folder_);
    if (ui::iconButton(icon::up, "Up one folder")) nextFolder_ = folder_.parent_path();
    ImGui::EndDisabled();
    ImGui::SameLine();
    const bool writes = request_->mode == FileRequest::Mode::Save || request_->mode == FileRequest::Mode::Folder;
    const float tools = writes ? px(212) : px(180);
    drawBreadcrumbs(ImGui::GetContentRegionAvail().x - tools - px(12));
    ui::alignRight(tools);
    if (writes) {
        drawNewFolder();
        ImGui::SameLine();
    }
    ui::searchField("Filter", query_, ImGui::GetContentRegionAvail().x);
}

void FileBrowser::drawBreadcrumbs(float width) {
    std::vector<std::filesystem::path> trail;
    for (std::filesystem::path step = folder_;; step = step.parent_path()) {
        width -= std::min(ui::buttonWidth(lastPart(step)), px(200)) + px(10);
        if (width < 0 && !trail.empty()) break;
        trail.push_back(step);
        if (step.parent_path() == step) break;
    }
    for (std::size_t index = trail.size(); index-- > 0;) {
        const ui::ScopedId id(index);
        const std::string name = lastPart(trail[index]);
        const ui::Emphasis emphasis = index == 0 ? ui::Emphasis::Normal : ui::Emphasis::Quiet;
        if (ui::button(name, {.emphasis = emphasis, .width = std::min(ui::buttonWidth(name), px(200))})) {
            nextFolder_ = trail[index];
        }
        if (index == 0) break;
        ui::drawCentred(ImGui::GetItemRectMax() - ImVec2(px(6), ImGui::GetFrameHeight()),
                        ImGui::GetItemRectMax() + px(16, 0), color::faint, icon::collapsed);
        ImGui::SameLine(0, px(10));
    }
}

void FileBrowser::drawNewFolder() {
    if (ui::iconButton(icon::add, "New folder")) ui::openPopupBelow("new folder");
    if (!ui::beginPopup("new folder")) return;
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    if (const auto name = ui::textField("Folder name", "", {.width = px(200), .hint = "The new folder's name"})) {
        const std::filesystem::path folder = resolveTypedPath(*name, folder_);
        std::error_code failure;
        std::filesystem::create_directory(folder, failure);
        if (failure) {
            complaint_ = "\"" + *name + "\" could not be made: " + failure.message() + ".";
        } else {
            nextFolder_ = folder;
        }
    }
    if (ImGui::IsItemDeactivated()) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void FileBrowser::drawPlaces() {
    ScopedStyle style;
    style.variable(ImGuiStyleVar_ItemSpacing, px(6, 2));
    std::set<std::filesystem::path> listed;
    for (const Place& place : places_) {
        if (!listed.insert(place.folder).second) continue;
        const char* glyph = place.name == "Home"          ? icon::home
                            : place.folder.has_filename() ? icon::folder
                                                          : icon::drive;
        if (placeRow(glyph, place, place.folder == folder_)) nextFolder_ = place.folder;
    }
    for (const std::filesystem::path& file : preferences_.recentFiles) {
        const std::filesystem::path folder = file.parent_path();
        if (!listed.insert(folder).second) continue;
        if (placeRow(icon::recent, {lastPart(folder), folder}, folder == folder_)) nextFolder_ = folder;
    }
}

void FileBrowser::drawEntries() {
    const std::vector<const FolderEntry*> shown = shownEntries();
    if (!listing_.failure.empty()) return ui::emptyState(icon::warning, listing_.failure + ".");
    if (shown.empty()) {
        std::string kinds;
        for (const std::string& extension : request_->extensions) kinds += (kinds.empty() ? "" : ", ") + extension;
        return ui::emptyState(icon::folderOpen, query_.empty() ? "No " + kinds + " files here." : "Nothing matches.");
    }
    if (std::exchange(revealSelection_, false)) {
        const auto row = std::ranges::find(shown, cursor_, &FolderEntry::name);
        const float top = static_cast<float>(row - shown.begin()) * px(26);
        ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), top + px(26) - ImGui::GetWindowHeight()), top));
    }
    ScopedStyle style;
    style.variable(ImGuiStyleVar_ItemSpacing, ImVec2());
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(shown.size()), px(26));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) drawEntry(*shown[row]);
    }
}

void FileBrowser::drawEntry(const FolderEntry& entry) {
    ui::listRow("file/" + entry.name, selected_.contains(entry.name), px(26));
    if (ImGui::IsItemClicked()) choose(entry);
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && !selected_.empty()) {
        if (request_->mode == FileRequest::Mode::Folder) {
            nextFolder_ = folder_ / io::pathFromUtf8(entry.name);
        } else {
            accept();
        }
    }

    const ImVec2 min = ImGui::GetItemRectMin() + px(0, 5);
    const float width = ImGui::GetItemRectSize().x;
    ui::drawText(min + px(8, 0), entry.isFolder ? color::accent : color::dim, glyphFor(entry));
    ui::drawText(min + px(32, 0),
                 entry.isFolder || request_->mode != FileRequest::Mode::Folder ? color::text : color::faint, entry.name,
                 width - px(250));
    const std::string size = entry.isFolder ? "" : describeBytes(entry.bytes);
    ui::drawText(min + ImVec2(width - px(140) - ui::textSize(size).x, 0), color::faint, size);
    ui::drawText(min + ImVec2(width - px(116), 0), color::faint, describeAge(entry.written));
}

void FileBrowser::drawFooter() {
    const float top = ImGui::GetCursorPosY();
    if (!complaint_.empty()) ui::note(toReplace_.empty() ? Severity::Error : Severity::Warning, complaint_);
    probe::state("browser complaint", complaint_);
    ImGui::SetCursorPosY(top + px(26));

    ScopedStyle style;
    style.variable(ImGuiStyleVar_FramePadding, px(8, 6));
    if (focusName_ && !ImGui::IsAnyMouseDown()) {
        ImGui::SetKeyboardFocusHere();
        focusName_ = false;
    }
    const std::string hint = selected_.size() > 1 ? std::to_string(selected_.size()) + " files" : "A name, or a path";
    const bool asking = !toReplace_.empty();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - px(asking ? 306 : 204));
    if (ImGui::InputTextWithHint("##name", hint.c_str(), &name_, ImGuiInputTextFlags_AutoSelectAll)) {
        selected_.clear();
        complaint_.clear();
        toReplace_.clear();
    }
    needLetters(name_);
    probe::item("File name");
    ImGui::SameLine();
    // Replace has a place of its own, so that a double click on Save cannot answer the question that it raises.
    if (asking) {
        if (ui::button("Replace", {.emphasis = ui::Emphasis::Primary, .width = px(96)})) accept();
        ImGui::SameLine();
    }
    const ui::Emphasis emphasis = asking ? ui::Emphasis::Normal : ui::Emphasis::Primary;
    ImGui::BeginDisabled(asking);
    if (ui::button("browser/accept", {.emphasis = emphasis, .width = px(96), .caption = request_->action})) accept();
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (ui::button("Cancel", {.width = px(96)})) finished_ = true;
}

}  // namespace scrim::editor
