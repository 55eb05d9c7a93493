#include "editor/shell/help.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <thread>

#include "editor/document/file_kind.hpp"
#include "editor/platform/desktop.hpp"
#include "editor/widgets/probe.hpp"

namespace scrim::editor {
namespace {

constexpr std::string_view purpose = "Scrim shows a game character through the wall that hides it.";
constexpr std::string_view invitation =
    "Tune that look, then export it to your game. Drop your own character and level on this window: .glb, .gltf or "
    ".vrm.";

/// A build without cmark-gfm has only the Markdown.
std::filesystem::path guideFile() {
    const std::filesystem::path folder = io::dataFolder().parent_path() / "doc" / "scrim";
    const std::filesystem::path page = folder / "html" / "guide.html";
    return io::stampOf(page) ? page : folder / "docs" / "guide.md";
}

}  // namespace

Help::Help(Session& session, Commands& commands) : session_(session), commands_(commands) {
    commands.add({"Guide", "Help", {}, [this] { openGuide(); }});
    const auto toggle = [this] { session_.preferences.welcome = !session_.preferences.welcome; };
    commands.add({"Welcome over the demo", "Help", {}, toggle}).checked = [this] {
        return session_.preferences.welcome;
    };
    commands.add({"About Scrim", "Help", {}, [this] {
                      session_.dialogs.ask(
                          {.title = "Scrim " SCRIM_VERSION,
                           .body = fmt::format("{}\n\nDrawing on {}\nThe guide is {}", purpose,
                                               session_.preview.renderer.deviceName(), io::toUtf8(guideFile()))});
                  }});
}

void Help::openGuide() {
    const std::filesystem::path file = guideFile();
    if (!io::stampOf(file)) {
        return session_.dialogs.ask(
            {.title = "The guide is not installed", .body = "There is no " + io::toUtf8(file) + "."});
    }
    std::packaged_task<bool()> open([file] { return openOnDesktop(file); });
    guideOpened_ = open.get_future();
    // It may last as long as the browser does, and so outlive the editor.
    std::thread(std::move(open)).detach();
    guideAsked_ = ImGui::GetTime();
    session_.dialogs.notify("Opening the guide.", Tone::Plain);
}

void Help::update() {
    if (!guideOpened_.valid()) return;
    if (guideOpened_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        constexpr double secondsToFail = 10;
        if (ImGui::GetTime() < guideAsked_ + secondsToFail) requestFrameIn(0.1);
    } else if (!guideOpened_.get()) {
        const std::string path = io::toUtf8(guideFile());
        session_.dialogs.ask(
            {.title = "No program opened the guide",
             .body = "Open it in a browser yourself:\n" + path,
             .answers = {{"Copy the path", [path] { ImGui::SetClipboardText(path.c_str()); }}, {"Close", {}}}});
    }
}

bool Help::showsDemo() {
    const Document& document = session_.document;
    if (std::exchange(seen_, document.revisions()) == seen_) return showsDemo_;
    const std::filesystem::path data = io::dataFolder();
    const std::vector<stage::AssetKey> keys = stage::assetKeys(document.stage());
    showsDemo_ = document.stagePath() == io::normalPath(data / "assets" / "demo.json") &&
                 std::all_of(keys.begin(), keys.end(), [&](const stage::AssetKey& key) {
                     return key.file.empty() || isShippedIn(data, key.file);
                 });
    return showsDemo_;
}

void Help::drawWelcome(ui::Box& room) {
    if (!session_.preferences.welcome || !showsDemo()) return;
    const ImVec2 padding = px(14, 8);
    const ui::ButtonStyle openStyle{.icon = icon::folderOpen, .emphasis = ui::Emphasis::Primary};
    const float buttonsWidth =
        ui::buttonWidth("Open files", openStyle) + ui::buttonWidth("Guide") + ImGui::GetFrameHeight() + px(12);
    const float textWidth = room.size().x - buttonsWidth - 3 * padding.x;
    const auto heightIn = [textWidth](Font font, std::string_view text) {
        const ScopedFont scoped(font);
        return ui::textSize(text, textWidth).y;
    };
    const float height = heightIn(Font::Strong, purpose) + px(2) + heightIn(Font::Small, invitation) + 2 * padding.y;
    // With panels on both sides, the picture needs the room more.
    if (height > room.size().y / 4) return;

    const ui::Box box = room.takeTop(height);
    ui::beginRegion("welcome", box, {.fill = color::selection});
    probe::state("welcome", purpose);
    ImVec2 position = box.min + padding;
    const auto write = [&](Font font, ImU32 tint, std::string_view text) {
        const ScopedFont scoped(font);
        ImGui::GetWindowDrawList()->AddText(nullptr, 0, position, tint, text.data(), text.data() + text.size(),
                                            textWidth);
        position.y += ui::textSize(text, textWidth).y + px(2);
    };
    write(Font::Strong, color::text, purpose);
    write(Font::Small, color::withAlpha(color::text, 0.8F), invitation);

    ImGui::SetCursorScreenPos(
        {box.max.x - padding.x - buttonsWidth, box.min.y + std::floor((height - ImGui::GetFrameHeight()) / 2)});
    if (ui::button("Open files", openStyle)) commands_.request("Open…");
    ImGui::SameLine(0, px(6));
    if (ui::button("Open the guide", {.caption = "Guide"})) commands_.request("Guide");
    ImGui::SameLine(0, px(6));
    if (ui::iconButton(icon::close, "Close the welcome", false, "Help brings it back."))
        session_.preferences.welcome = false;
    ImGui::End();
}

}  // namespace scrim::editor
