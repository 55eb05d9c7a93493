#include <cmath>

#include "editor/session/folder_listing.hpp"
#include "editor/shell/shell.hpp"
#include "editor/widgets/probe.hpp"

namespace scrim::editor {
namespace {

bool beginMenu(const char* label) {
    const ImVec2 min = ImGui::GetCursorScreenPos();
    probe::area(std::string("menu/") + label, min + px(0, 8), min + ImVec2(ui::textSize(label).x, px(28)));
    ScopedStyle style;
    style.variable(ImGuiStyleVar_WindowPadding, px(10, 10)).variable(ImGuiStyleVar_ItemSpacing, px(16, 8));
    style.color(ImGuiCol_Header, color::field).color(ImGuiCol_HeaderHovered, color::field);
    return ImGui::BeginMenu(label);
}

/// An empty name is a line.
void menuItems(Commands& commands, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        if (name.empty()) {
            ImGui::Separator();
            ui::gap(2);
        } else {
            commands.menuItem(name);
        }
    }
}

void drawExamples(Files& files) {
    if (!ui::beginSubmenu("Open an example")) return;
    const std::filesystem::path folder = io::dataFolder() / "assets" / "examples";
    const std::string extensions[] = {".json"};
    for (const FolderEntry& entry : listFolder(folder, extensions).entries) {
        const std::filesystem::path file = folder / io::pathFromUtf8(entry.name);
        if (ui::menuItem(io::toUtf8(file.stem()))) files.open({file});
    }
    ImGui::EndMenu();
}

void drawFileMenu(Session& session, Commands& commands) {
    menuItems(commands, {"New look", "New variant…", "New stage", "", "Open…"});
    if (ui::beginSubmenu("Open recent", !session.preferences.recentFiles.empty())) {
        std::optional<std::filesystem::path> chosen;
        for (const std::filesystem::path& file : session.preferences.recentFiles) {
            const ui::ScopedId id(io::toUtf8(file));
            const std::string folder = ui::shortened(io::toUtf8(file.parent_path().filename()), px(160));
            if (ui::menuItem(io::toUtf8(file.filename()), {.shortcut = folder})) chosen = file;
            ui::tooltip(io::toUtf8(file));
        }
        ImGui::EndMenu();
        if (chosen) session.files.open({*chosen});
    }
    drawExamples(session.files);
    menuItems(commands, {"Open the demo", "", "Save", "Save look as…", "Save stage as…", "", "Export…", "Export again",
                         "Export all", "Export all to…", "Live export", "Export the grade…", ""});
    drawCaptureMenu(session.captures, commands);
    menuItems(commands, {"", "Quit"});
}

void drawEditMenu(const Document& document, Commands& commands) {
    const auto step = [&](const std::string& name, const std::optional<std::string>& label) {
        commands.menuItem(name, label ? name + ": " + *label : name);
    };
    step("Undo", document.undoLabel());
    step("Redo", document.redoLabel());
    menuItems(commands, {"", "Find a value", "", "Select all", "Select every copy", "", "Duplicate", "Duplicate across",
                         "Turn a quarter", "Remove", "", "Snap"});
}

void drawViewMenu(Commands& commands) {
    menuItems(commands, {"Game camera", "Frame the selection", "", "Compare with a picture…", "Compare by wipe",
                         "Compare side by side", "Compare by overlay", "Flip between A and B", "", "Histogram",
                         "Pixel loupe", ""});
    for (const Command& command : commands.all()) {
        if (command.category == "Panels") commands.menuItem(command.name);
    }
    menuItems(commands, {"", "Larger interface", "Smaller interface", "Reset the layout"});
}

/// A figure, half behind a wall.
void drawLogo(ImVec2 centre) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(centre - px(10, 10), centre + px(10, 10), color::accentFill, px(5));
    for (const bool hidden : {false, true}) {
        const ImU32 tint = hidden ? color::withAlpha(IM_COL32_WHITE, 0.5F) : IM_COL32_WHITE;
        const ImVec2 corner = centre - px(hidden ? 0 : 10, 10);
        list.PushClipRect(corner, corner + px(10, 20), true);
        list.AddCircleFilled(centre - px(0, 3.5F), px(3), tint);
        list.AddRectFilled(centre + px(-5, 1), centre + px(5, 7), tint, px(4), ImDrawFlags_RoundCornersTop);
        list.PopClipRect();
    }
}

void drawTitle(const Document& document, ui::Box box) {
    const auto part = [&](const std::string& name, bool dirty) {
        return ui::shortened(name, box.size().x / 2 - px(36)) + (dirty ? " •" : "");
    };
    const std::pair<std::string, ImU32> pieces[] = {{part(document.lookName(), document.lookDirty()), color::text},
                                                    {"  on  ", color::faint},
                                                    {part(document.stageName(), document.stageDirty()), color::dim}};
    float width = 0;
    for (const auto& piece : pieces) width += ui::textSize(piece.first).x;
    ImVec2 position = (box.min + box.max - ImVec2(width, ImGui::GetTextLineHeight())) * 0.5F;
    for (const auto& piece : pieces) {
        ui::drawText(position, piece.second, piece.first);
        position.x += ui::textSize(piece.first).x;
    }
}

/// Amber while the open look's edits are not being written.
void drawLiveExport(const Session& session, Commands& commands, const ui::Box& box) {
    const std::vector<std::filesystem::path> places = session.exports.livePlaces();
    const bool writes = !places.empty() && session.document.resolved().ok();
    ui::beginRegion("live export", box, {color::chrome, {0, std::round((box.size().y - ImGui::GetFrameHeight()) / 2)}});
    if (ui::button("Live export is on", {.width = box.size().x - px(10), .caption = " "}))
        commands.request("Live export");
    ui::drawCentred(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), writes ? color::good : color::warning,
                    std::string(icon::bolt) + (writes ? "  Live export" : "  Live: waiting"));
    std::string words = places.empty() ? "This look has nowhere to go yet. Export it once."
                        : writes       ? "Each edit is written to"
                                       : "The look has an error. Once that is mended, it is written to";
    constexpr std::size_t mostPlaces = 6;
    for (std::size_t index = 0; index < std::min(places.size(), mostPlaces); ++index)
        words += "\n" + io::toUtf8(places[index]);
    if (places.size() > mostPlaces) words += "\nand " + std::to_string(places.size() - mostPlaces) + " more";
    ui::tooltip("Live export is on", words, "Click to stop it.");
    ImGui::End();
}

void drawActions(Commands& commands, const ui::Box& box) {
    ui::beginRegion("actions", box, {color::chrome, {0, std::round((box.size().y - ImGui::GetFrameHeight()) / 2)}});
    commands.iconButton(icon::undo, "Undo");
    ImGui::SameLine(0, px(2));
    commands.iconButton(icon::redo, "Redo");
    ImGui::SameLine(0, px(2));
    commands.iconButton(icon::save, "Save");
    ImGui::SameLine(0, px(10));
    if (ui::button("Export", {.icon = icon::exportFile, .emphasis = ui::Emphasis::Primary, .width = px(96)})) {
        commands.request("Export…");
    }
    ui::tooltip("Export", "Writes every value of the look to one file, for a game to ship.", "Ctrl+E");
    ImGui::End();
}

}  // namespace

void drawMenuBar(Session& session, Commands& commands, const ui::Box& box) {
    ui::Box bar = box;
    drawActions(commands, bar.takeRight(px(200)));
    const ImVec2 titleEnd = bar.max - px(130, 0);
    if (session.exports.isLive()) drawLiveExport(session, commands, bar.takeRight(px(124)));

    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(px(8), (bar.size().y - ImGui::GetTextLineHeight()) / 2));
    ui::beginRegion("menus", bar, {.fill = color::chrome, .menuBar = true});
    const bool open = ImGui::BeginMenuBar();
    ImGui::PopStyleVar();
    if (open) {
        drawLogo(bar.min + ImVec2(px(28), std::round(bar.size().y / 2)));
        drawTitle(session.document, {bar.min + px(330, 0), titleEnd});
        ImGui::SetCursorPosX(px(56));
        const auto menu = [](const char* label, const auto& contents) {
            if (!beginMenu(label)) return;
            contents();
            ImGui::EndMenu();
        };
        menu("File", [&] { drawFileMenu(session, commands); });
        menu("Edit", [&] { drawEditMenu(session.document, commands); });
        menu("Stage", [&] {
            menuItems(commands, {"Add a character…", "Add to the level…", "Add smoke", "", "Add a point light",
                                 "Add a spot light", "Attach the lights", "", "Find a hidden spot", "Reload models"});
        });
        menu("View", [&] { drawViewMenu(commands); });
        menu("Help", [&] {
            menuItems(commands, {"Guide", "Shortcuts", "Welcome over the demo", ""});
            commands.menuItem("About Scrim", "About Scrim " SCRIM_VERSION);
        });
        ImGui::EndMenuBar();
    }
    ImGui::End();
}

}  // namespace scrim::editor
