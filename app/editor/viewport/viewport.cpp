#include "editor/viewport/viewport.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>

#include "editor/session/orbit.hpp"
#include "editor/viewport/overlays.hpp"
#include "editor/viewport/snap_button.hpp"
#include "editor/widgets/probe.hpp"

namespace scrim::editor {

Viewport::Viewport(Document& document, Selection& selection, Preview& preview, Files& files, Preferences& preferences,
                   Commands& commands, std::vector<std::unique_ptr<Tool>> tools)
    : document_(document),
      selection_(selection),
      preview_(preview),
      files_(files),
      preferences_(preferences),
      commands_(commands),
      tools_(std::move(tools)),
      active_(tools_.front().get()) {
    for (const auto& tool : tools_)
        commands.add({tool->info.name, "Tools", {tool->info.shortcut}, [&] { use(*tool); }});
    active_->activate();
}

void Viewport::use(Tool& tool) {
    if (&tool == active_) return;
    cancelDrag();
    std::exchange(active_, &tool)->deactivate();
    tool.activate();
}

void Viewport::update(double elapsedSeconds) {
    for (const auto& tool : tools_) tool->update(tool.get() == active_, elapsedSeconds);
}

void Viewport::cancelDrag() {
    if (std::exchange(drag_, Drag::None) == Drag::Tool) active_->release(area_);
}

void Viewport::stepBack() {
    if (selection_.eyedropper) {
        selection_.eyedropper = {};
    } else if (active_ != tools_.front().get()) {
        use(*tools_.front());
    } else {
        selection_.select(std::nullopt);
    }
}

bool Viewport::offerKey(KeyChord chord) {
    // A command could remove what is being dragged, and the drag would go on with its neighbour.
    if (drag_ == Drag::Tool || active_->key(chord)) return true;
    return active_->info.takesKeyboard && (chord.modifiers & GLFW_MOD_CONTROL) == 0;
}

std::string Viewport::hint() const {
    return selection_.eyedropper ? "Click the picture, or the reference, to take a colour. Esc cancels."
                                 : active_->info.hint;
}

void Viewport::draw(ui::Box box) {
    drawBar(box.takeTop(px(36)));

    ui::beginRegion("viewport", box, {});
    placePicture(box);
    ImGui::InvisibleButton(
        "picture", {std::max(box.size().x, 1.0F), std::max(box.size().y, 1.0F)},
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    probe::area("viewport", area_.min, area_.max);
    const bool hovered = ImGui::IsItemHovered();
    area_.hovered = hovered && ImGui::IsMouseHoveringRect(area_.min, area_.max);
    handlePointer();

    ImGui::GetWindowDrawList()->AddRectFilled(box.min, box.max, color::chrome);
    pictures().draw();
    // The tools mark the stage, so they stop where a reference begins.
    const Comparison& comparison = preview_.comparison;
    const bool wipesToReference = comparison.shows(Comparison::Arrangement::Wipe) && !comparison.hasLook();
    ImGui::PushClipRect(area_.min, area_.screenAt({wipesToReference ? comparison.wipe : 1, 1}), true);
    for (const auto& tool : tools_) tool->draw(area_, tool.get() == active_);
    ImGui::PopClipRect();
    drawRails(document_, preview_, selection_.subject(), box);
    drawViewLegend(document_, preview_, box);
    if (preview_.histogram) drawHistograms(preview_, panes_, box);
    if (hovered && (preview_.loupe || selection_.eyedropper)) {
        if (const std::optional<Pictures::Spot> spot = pictures().spotAt(ImGui::GetMousePos())) drawLoupe(*spot, box);
    }
    ImGui::End();
    drawOverlayCard(preview_.comparison, box);

    if (active_->hasOptions()) {
        ui::beginCard("tool options", box.min + px(10, 10), {}, px(260), box.size().y - px(20));
        active_->drawOptions();
        ImGui::End();
    }
    drawLoading(document_, commands_, box);
}

void Viewport::drawBar(const ui::Box& box) {
    ui::beginRegion("viewport bar", box, {.padding = px(8, 6)});
    for (const auto& tool : tools_) {
        if (tool != tools_.front()) ImGui::SameLine(0, px(2));
        const Tool::Info& info = tool->info;
        if (ui::iconButton(info.icon, info.name, tool.get() == active_,
                           info.help + "  (" + describe(info.shortcut) + ")")) {
            use(tool.get() == active_ ? *tools_.front() : *tool);
        }
    }
    ImGui::SameLine(0, px(2));
    drawSnapButton(preferences_);
    ui::divider();
    if (ImGui::GetContentRegionAvail().x > px(270)) {
        static constexpr std::string_view cameras[] = {"Game", "Free"};
        int free = preview_.freeView ? 1 : 0;
        if (ui::segmented("Camera", cameras, free, px(108))) {
            preview_.freeView = free != 0 ? std::optional(preview_.takeFreeView()) : std::nullopt;
        }
        ui::tooltip("Camera", "The game's camera (0), or your own. Dragging the picture frees it.");
    } else {
        commands_.iconButton(icon::camera, "Game camera");
    }
    ImGui::SameLine(0, px(4));
    commands_.iconButton(icon::frame, "Frame the selection");
    drawViewMenus();
    ImGui::End();
}

void Viewport::placePicture(const ui::Box& room) {
    const ImVec2 margin = preview_.device ? px(12, 12) : ImVec2();
    const ImVec2 min = room.min + margin, size = room.size() - margin * 2;
    panes_ = placePanes({{min.x, min.y}, {size.x, size.y}}, preview_.shape(),
                        preview_.comparison.shows(Comparison::Arrangement::SideBySide), px(4));
    preview_.setRoom(panes_.a.size, uiScale());
    area_.min = {panes_.a.min.x, panes_.a.min.y};
    area_.max = {panes_.a.max().x, panes_.a.max().y};
    area_.size = preview_.settings().size;
    area_.view = preview_.snapshot().view;
}

bool Viewport::pointsAtWipe() const {
    return area_.hovered && !selection_.eyedropper && pictures().isWipeAt(ImGui::GetMousePos());
}

void Viewport::handlePointer() {
    const ImGuiIO& io = ImGui::GetIO();
    if (pointsAtWipe() || drag_ == Drag::Wipe) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (area_.hovered && io.MouseWheel != 0) {
        const ImVec2 offset = (io.MousePos - (area_.min + area_.max) * 0.5F) * (1 / (area_.max.y - area_.min.y));
        stage::View& view = preview_.takeFreeView();
        view = zoomed(view, io.MouseWheel, {offset.x, offset.y});
    }
    const bool held = ImGui::IsItemActive();
    if (ImGui::IsItemActivated()) {
        drag_ = beginDrag();
    } else if (held) {
        continueDrag();
    } else {
        if (drag_ == Drag::Click && area_.hovered) active_->click(area_);
        cancelDrag();
    }
}

Viewport::Drag Viewport::beginDrag() {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsMouseDown(ImGuiMouseButton_Middle)) return Drag::Pan;
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || io.KeyAlt) return io.KeyShift ? Drag::Pan : Drag::Orbit;
    if (selection_.eyedropper) {
        if (const std::optional<Pictures::Spot> spot = pictures().spotAt(io.MousePos))
            std::exchange(selection_.eyedropper, {})(spot->pixelsAround(0).front());
        return Drag::None;
    }
    if (!area_.hovered) return Drag::Click;
    if (pointsAtWipe()) return Drag::Wipe;
    return active_->press(area_) ? Drag::Tool : Drag::Click;
}

void Viewport::continueDrag() {
    const ImGuiIO& io = ImGui::GetIO();
    if (drag_ == Drag::Click && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(4))) {
        drag_ = io.KeyShift ? Drag::Pan : Drag::Orbit;
    }
    const glm::vec2 moved = glm::vec2(io.MouseDelta.x, io.MouseDelta.y) / (area_.max.y - area_.min.y);
    if (drag_ == Drag::Tool) {
        active_->drag(area_);
    } else if (drag_ == Drag::Wipe) {
        preview_.comparison.wipe = std::clamp(area_.share(io.MousePos).x, 0.0F, 1.0F);
    } else if ((drag_ == Drag::Orbit || drag_ == Drag::Pan) && moved != glm::vec2(0)) {
        stage::View& view = preview_.takeFreeView();
        view = drag_ == Drag::Orbit ? orbited(view, moved) : panned(view, moved);
    }
}

}  // namespace scrim::editor
