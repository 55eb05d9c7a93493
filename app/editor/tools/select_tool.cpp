// Select, Move, Rotate and Scale: one tool, with different handles or none.
#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <cmath>
#include <glm/geometric.hpp>

#include "editor/editing/placing.hpp"
#include "editor/tools/marks.hpp"
#include "editor/tools/tools.hpp"
#include "editor/widgets/probe.hpp"
#include "editor/widgets/widgets.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

/// Only the corners, which leave the look to be judged.
void drawBoxCorners(const PictureArea& area, const model::Bounds& box) {
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 high(glm::ivec3(corner & 1, (corner >> 1) & 1, corner >> 2));
        const glm::vec3 point = box.min + box.size() * high;
        const glm::vec3 inward = glm::min(box.size() * 0.2f, area.view.heightAt(point) * 0.03f) * (1.0f - 2.0f * high);
        for (int axis = 0; axis < 3; ++axis) {
            drawWorldLine(area, std::array{point, point + inward * glm::mat3(1)[axis]}, color::accent, 1.5f);
        }
    }
}

void drawArmTip(const PictureArea& area, const Handle& handle, HandleMode mode, ImU32 tint) {
    const std::optional<ImVec2> root = area.project(handle.line.front());
    const std::optional<ImVec2> tip = area.project(handle.line.back());
    if (!root || !tip) return;
    ImDrawList* list = ImGui::GetWindowDrawList();
    if (mode == HandleMode::Scale) return list->AddRectFilled(*tip - px(5, 5), *tip + px(5, 5), tint, px(1));
    const ImVec2 along = (*tip - *root) * (1 / std::max(std::hypot(tip->x - root->x, tip->y - root->y), 1.0f));
    const ImVec2 across = ImVec2(-along.y, along.x) * px(6);
    list->AddTriangleFilled(*tip + along * px(9), *tip - along * px(5) + across, *tip - along * px(5) - across, tint);
}

void drawHandles(const PictureArea& area, const Handles& handles, std::optional<int> hot) {
    for (const Handle& handle : handles.shown) {
        const bool isAxis = handle.axis != Handle::all;
        const ImU32 tint = handle.axis == hot ? color::warning : isAxis ? color::axes[handle.axis] : color::text;
        if (!isAxis) drawWorldDot(area, handles.origin, tint, 6);
        drawWorldLine(area, handle.line, tint, 3.5f);
        if (isAxis && handles.mode != HandleMode::Rotate) drawArmTip(area, handle, handles.mode, tint);
        nameWorldPoint(area, isAxis ? fmt::format("Handle {}", "XYZ"[handle.axis]) : "Handle",
                       handle.line[handle.line.size() / 2]);
    }
}

Tool::Info selectToolInfo(std::optional<HandleMode> mode) {
    if (!mode) {
        return {"Select",
                icon::pointer,
                "Click to select. Drag a character over the ground.",
                {GLFW_KEY_Q},
                "Click to select, and drag a character over the ground. Drag anything else to orbit."};
    }
    if (mode == HandleMode::Move) {
        return {"Move",
                icon::move,
                "Move the selection, with its path, along an axis.",
                {GLFW_KEY_W},
                "Drag an arrow, or the dot to move on the level. Ctrl snaps to 0.25 m."};
    }
    if (mode == HandleMode::Rotate) {
        return {"Rotate", icon::rotate, "Turn the selection.", {GLFW_KEY_E}, "Drag a ring. Ctrl snaps to 15 degrees."};
    }
    return {"Scale",
            icon::scale,
            "Resize the selection.",
            {GLFW_KEY_R},
            "Drag the dot to scale evenly, or an arm to stretch. Ctrl snaps to tenths."};
}

class SelectTool : public StageTool {
public:
    SelectTool(const ToolParts& parts, LiveMap& map, std::optional<HandleMode> mode)
        : StageTool(parts, selectToolInfo(mode)), map_(map), mode_(mode) {}

    bool press(const PictureArea& area) override {
        endDrag();
        const Pointer pointer = pointerOn(area);
        const std::optional<Handles> shown = handles(area);
        if (const std::optional<int> axis = shown ? handleUnder(*shown, pointer, px(9)) : std::nullopt) {
            item_ = *selection_.item();
            stillness_.emplace(preview_);
            handleDrag_.emplace(document_.stage()[item_], *shown, *axis, pointer);
            return true;
        }
        // A piece of the level is taken hold of only once it is selected, or there would be no room to orbit.
        const std::optional<stage::ItemRef> item = itemUnderPointer(area);
        if (!item || (item->role == stage::Role::Level && item != selection_.item())) return false;
        if (!isLoose(document_.scene(), *item)) return false;
        item_ = *item;
        pressedAt_ = pointer.position;
        selection_.select(item);
        return true;
    }

    void drag(const PictureArea& area) override {
        if (!document_.stage().has(item_)) return;
        Pointer pointer = pointerOn(area);
        if (handleDrag_) return setItem(info.name, item_, handleDrag_->to(pointer, ImGui::GetIO().KeyCtrl));
        if (!groundDrag_) {
            if (glm::distance(pointer.position, pressedAt_) < px(4)) return;
            stillness_.emplace(preview_);
            groundDrag_.emplace(document_.sharedScene(), item_, preview_.playback.time);
            const std::optional<glm::vec2> foot = area.view.project(groundDrag_->foot(), area.size);
            toFoot_ = foot ? *foot * pointer.shownSize - pressedAt_ : glm::vec2(0);
        }
        pointer.position += toFoot_;
        setItem("Move", item_, groundDrag_->to(pointer.ray()));
    }

    void release(const PictureArea&) override { endDrag(); }
    void deactivate() override { endDrag(); }

    void click(const PictureArea& area) override {
        if (const analysis::OcclusionCell* cell = mode_ ? nullptr : map_.cellAlong(pointerOn(area).ray()))
            return map_.standAt(*cell);
        const std::optional<stage::ItemRef> item = itemUnderPointer(area);
        selection_.select(item == selection_.item() ? std::nullopt : item);
    }

    void draw(const PictureArea& area, bool active) override {
        if (!mode_) drawSelection(area);
        const std::optional<Handles> shown = active ? handles(area) : std::nullopt;
        if (active && mode_ && !shown) {
            ui::drawBadge({(area.min.x + area.max.x) / 2, area.max.y - px(16)}, {0.5f, 1},
                          "Click something to select it");
        }
        if (!shown) return;
        const std::optional<int> hovered = area.hovered ? handleUnder(*shown, pointerOn(area), px(9)) : std::nullopt;
        drawHandles(area, *shown, handleDrag_ ? handleDrag_->axis() : hovered);
        if (!handleDrag_) return;
        const char* unit = mode_ == HandleMode::Move ? " m" : mode_ == HandleMode::Rotate ? "\u00b0" : " \u00d7";
        ui::drawBadge(ImGui::GetIO().MousePos + px(16, 16), {0, 0},
                      fmt::format("{:.4g}{}", stage::tidy(handleDrag_->amount()), unit));
    }

private:
    std::optional<stage::ItemRef> itemUnderPointer(const PictureArea& area) {
        return itemAlong(document_.scene(), preview_.snapshot(), pointerOn(area).ray(),
                         [&](const stage::Instance& character) { return preview_.railOf(character.id) != nullptr; });
    }

    void drawSelection(const PictureArea& area) {
        const stage::Scene& scene = document_.scene();
        const double time = preview_.playback.time;
        if (probe::enabled()) {
            for (const stage::Instance& each : preview_.snapshot().characters) {
                nameWorldPoint(area, "Character " + each.name, each.bounds.center());
            }
        }
        if (!selection_.item()) return;
        const stage::Item& item = scene.stage()[*selection_.item()];
        const glm::vec3 position = stage::positionAt(item, time);
        probe::state("selected position", fmt::format("{} {} {}", position.x, position.y, position.z));
        const std::optional<stage::Instance> instance = scene.instanceAtRest(*selection_.item(), time);
        if (!instance || instance->bounds.empty()) return drawWorldDot(area, position, color::accent, 4);
        if (selection_.item()->role == stage::Role::Level) return drawBoxCorners(area, instance->bounds);
        const model::Bounds& box = instance->bounds;
        const glm::vec3 middle = glm::clamp(position, box.min, box.max);
        drawWorldRing(area, {middle.x, box.min.y, middle.z},
                      0.3f * std::max({box.size().x, box.size().y, box.size().z}), color::accent);
    }

    std::optional<Handles> handles(const PictureArea& area) const {
        if (!mode_ || !selection_.item()) return std::nullopt;
        return handlesOf(document_.stage()[*selection_.item()], preview_.playback.time, *mode_, area.view,
                         px(84) / (area.max.y - area.min.y));
    }

    void endDrag() {
        handleDrag_.reset();
        groundDrag_.reset();
        stillness_.reset();
    }

    LiveMap& map_;
    std::optional<HandleMode> mode_;
    stage::ItemRef item_;
    glm::vec2 pressedAt_{0};
    glm::vec2 toFoot_{0};
    std::optional<HandleDrag> handleDrag_;
    std::optional<GroundDrag> groundDrag_;
    std::optional<Stillness> stillness_;
};

}  // namespace

std::unique_ptr<Tool> makeSelectTool(const ToolParts& parts, LiveMap& map, std::optional<HandleMode> handles) {
    return std::make_unique<SelectTool>(parts, map, handles);
}

}  // namespace scrim::editor
