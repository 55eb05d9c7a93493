#include "editor/viewport/viewport.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>

#include "editor/session/orbit.hpp"
#include "editor/tools/tools.hpp"
#include "editor/viewport/overlays.hpp"
#include "editor/viewport/view_menus.hpp"
#include "editor/widgets/probe.hpp"

namespace scrim::editor {

Viewport::Viewport(Workspace& workspace) : workspace_(workspace) {
    for (std::unique_ptr<Tool>& tool : makeTools()) {
        const Tool::Info info = tool->info();
        workspace.commands.add({.name = info.name,
                                .category = "Tools",
                                .shortcuts = std::vector<KeyChord>(info.shortcut.key != 0 ? 1 : 0, info.shortcut),
                                .run = [&workspace, name = info.name] { workspace.tool = name; }});
        tools_.push_back({std::move(tool), info});
    }
    followToolChoice();
}

void Viewport::followToolChoice() {
    const auto named = std::find_if(tools_.begin(), tools_.end(),
                                    [this](const Entry& entry) { return entry.info.name == workspace_.tool; });
    const Entry* wanted = named == tools_.end() ? &tools_.front() : &*named;
    if (wanted == active_) return;
    cancelDrag();
    if (active_) active_->tool->deactivate(workspace_);
    active_ = wanted;
    active_->tool->activate(workspace_);
}

void Viewport::update(double elapsedSeconds) {
    followToolChoice();
    for (const Entry& entry : tools_) entry.tool->update(workspace_, &entry == active_, elapsedSeconds);
}

void Viewport::cancelDrag() {
    if (std::exchange(drag_, Drag::None) == Drag::Tool) active_->tool->release(workspace_, area_);
}

void Viewport::stepBack() {
    if (workspace_.eyedropper) {
        workspace_.eyedropper = {};
    } else if (active_ != &tools_.front()) {
        workspace_.tool.clear();
    } else {
        workspace_.select(std::nullopt);
    }
}

bool Viewport::offerKey(KeyChord chord) {
    if (active_->tool->key(workspace_, chord)) return true;
    return active_->info.takesKeyboard && (chord.modifiers & GLFW_MOD_CONTROL) == 0;
}

std::string Viewport::hint() const {
    return workspace_.eyedropper ? "Click the picture to take a colour. Esc cancels." : active_->info.hint;
}

void Viewport::draw(ui::Box box) {
    followToolChoice();
    drawBar(box.takeTop(px(36)));

    ui::beginRegion("viewport", box, {});
    placePicture(box);
    ImGui::InvisibleButton(
        "picture", {std::max(box.size().x, 1.0F), std::max(box.size().y, 1.0F)},
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    probe::area("viewport", area_.min, area_.max);
    area_.hovered = ImGui::IsItemHovered() && ImGui::IsMouseHoveringRect(area_.min, area_.max);
    handlePointer();

    if (workspace_.preview.device) ImGui::GetWindowDrawList()->AddRectFilled(box.min, box.max, color::chrome);
    drawPicture();
    ImGui::PushClipRect(area_.min, area_.max, true);
    for (const Entry& entry : tools_) entry.tool->draw(workspace_, area_, &entry == active_);
    drawWipe(workspace_, area_);
    ImGui::PopClipRect();
    drawRails(workspace_, box);
    drawViewLegend(workspace_, box);
    if (area_.hovered && (workspace_.loupe || workspace_.eyedropper)) drawLoupe(workspace_.preview, area_);
    ImGui::End();

    if (active_->tool->hasOptions()) {
        ui::beginCard("tool options", box.min + px(10, 10), {}, px(260), box.size().y - px(20));
        active_->tool->drawOptions(workspace_);
        ImGui::End();
    }
    drawLoading(workspace_, box);
}

void Viewport::drawBar(const ui::Box& box) {
    ui::beginRegion("viewport bar", box, {.padding = px(8, 6)});
    for (const Entry& entry : tools_) {
        if (&entry != &tools_.front()) ImGui::SameLine(0, px(2));
        const std::string key = entry.info.shortcut.key != 0 ? "  (" + describe(entry.info.shortcut) + ")" : "";
        if (ui::iconButton(entry.info.icon, entry.info.name, &entry == active_, entry.info.help + key)) {
            workspace_.tool = &entry == active_ ? "" : entry.info.name;
        }
    }
    ui::divider();
    Preview& preview = workspace_.preview;
    if (ImGui::GetContentRegionAvail().x > px(290)) {
        static constexpr std::string_view cameras[] = {"Game", "Free"};
        int free = preview.freeView ? 1 : 0;
        if (ui::segmented("Camera", cameras, free, px(108))) {
            preview.freeView = free != 0 ? std::optional(preview.takeFreeView()) : std::nullopt;
        }
        ui::tooltip("Camera", "The game's camera (0), or your own. Dragging the picture frees it.");
    } else {
        workspace_.commands.iconButton(icon::camera, "Game camera");
    }
    ImGui::SameLine(0, px(4));
    workspace_.commands.iconButton(icon::frame, "Frame the selection");
    drawViewMenus(workspace_);
    ImGui::End();
}

void Viewport::placePicture(const ui::Box& room) {
    Preview& preview = workspace_.preview;
    glm::vec2 size = glm::max(glm::vec2(room.size().x, room.size().y), 1.0F);
    if (preview.device) {
        const glm::vec2 screen = preview.device->size;
        const glm::vec2 fit = (size - px(24)) / screen;
        size = glm::max(glm::floor(screen * std::min({fit.x, fit.y, 1.0F})), 1.0F);
    }
    preview.setRoom(size);
    area_.min = room.min + ImVec2(std::floor((room.size().x - size.x) / 2), std::floor((room.size().y - size.y) / 2));
    area_.max = area_.min + ImVec2(size.x, size.y);
    area_.size = preview.settings().size;
    area_.view = preview.snapshot().view;
}

void Viewport::drawPicture() const {
    const Preview& preview = workspace_.preview;
    const float wipe = std::round(area_.screenAt({preview.comparison ? preview.comparison->wipe : 1, 0}).x);
    ImGui::PushClipRect(area_.min, {wipe, area_.max.y}, true);
    preview.picture().draw(area_.min, area_.max);
    ImGui::PopClipRect();
    if (!preview.comparison) return;
    ImGui::PushClipRect({wipe, area_.min.y}, area_.max, true);
    preview.comparedPicture().draw(area_.min, area_.max);
    ImGui::PopClipRect();
}

bool Viewport::pointsAtWipe() const {
    const std::optional<Comparison>& comparison = workspace_.preview.comparison;
    return comparison && area_.hovered &&
           std::abs(ImGui::GetMousePos().x - area_.screenAt({comparison->wipe, 0}).x) <= px(8);
}

void Viewport::handlePointer() {
    const ImGuiIO& io = ImGui::GetIO();
    if (pointsAtWipe() || drag_ == Drag::Wipe) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (area_.hovered && io.MouseWheel != 0) {
        const ImVec2 offset = (io.MousePos - (area_.min + area_.max) * 0.5F) * (1 / (area_.max.y - area_.min.y));
        stage::View& view = workspace_.preview.takeFreeView();
        view = zoomed(view, io.MouseWheel, {offset.x, offset.y});
    }
    const bool held = ImGui::IsItemActive();
    if (ImGui::IsItemActivated()) {
        drag_ = beginDrag();
    } else if (held) {
        continueDrag();
    } else {
        if (drag_ == Drag::Click && area_.hovered) active_->tool->click(workspace_, area_);
        cancelDrag();
    }
}

Viewport::Drag Viewport::beginDrag() {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsMouseDown(ImGuiMouseButton_Middle)) return Drag::Pan;
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || io.KeyAlt) return io.KeyShift ? Drag::Pan : Drag::Orbit;
    if (!area_.hovered) return Drag::Click;
    if (workspace_.eyedropper) {
        std::exchange(workspace_.eyedropper, {})(pixelsAround(workspace_.preview, area_, io.MousePos, 0).front());
        return Drag::None;
    }
    if (pointsAtWipe()) return Drag::Wipe;
    return active_->tool->press(workspace_, area_) ? Drag::Tool : Drag::Click;
}

void Viewport::continueDrag() {
    const ImGuiIO& io = ImGui::GetIO();
    Preview& preview = workspace_.preview;
    if (drag_ == Drag::Click && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(4))) {
        drag_ = io.KeyShift ? Drag::Pan : Drag::Orbit;
    }
    const glm::vec2 moved = glm::vec2(io.MouseDelta.x, io.MouseDelta.y) / (area_.max.y - area_.min.y);
    if (drag_ == Drag::Tool) {
        active_->tool->drag(workspace_, area_);
    } else if (drag_ == Drag::Wipe && preview.comparison) {
        preview.comparison->wipe = std::clamp(area_.share(io.MousePos).x, 0.0F, 1.0F);
    } else if ((drag_ == Drag::Orbit || drag_ == Drag::Pan) && moved != glm::vec2(0)) {
        stage::View& view = preview.takeFreeView();
        view = drag_ == Drag::Orbit ? orbited(view, moved) : panned(view, moved);
    }
}

}  // namespace scrim::editor
