// Select, Move, Rotate and Scale: one tool, with different handles or none.
#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "editor/editing/placing.hpp"
#include "editor/tools/item_marks.hpp"
#include "editor/tools/light_marks.hpp"
#include "editor/tools/marks.hpp"
#include "editor/tools/tools.hpp"
#include "editor/widgets/widgets.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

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
                "Click to select. Drag what is selected over the ground.",
                {GLFW_KEY_Q},
                "Click to select, Ctrl+click for more, Ctrl+drag for a box. Drag the selection to move it, anything "
                "else to orbit."};
    }
    if (mode == HandleMode::Move) {
        return {"Move",
                icon::move,
                "Move the selection, with its path, along an axis.",
                {GLFW_KEY_W},
                "Drag an arrow, or the dot to move on the level. Ctrl turns snapping on or off."};
    }
    if (mode == HandleMode::Rotate) {
        return {
            "Rotate", icon::rotate, "Turn the selection.", {GLFW_KEY_E}, "Drag a ring. Ctrl turns snapping on or off."};
    }
    return {"Scale",
            icon::scale,
            "Resize the selection.",
            {GLFW_KEY_R},
            "Drag the dot to scale evenly, or an arm to stretch. Ctrl turns snapping, by tenths, on or off."};
}

class SelectTool : public StageTool {
public:
    SelectTool(const ToolParts& parts, LiveMap& map, std::optional<HandleMode> mode)
        : StageTool(parts, selectToolInfo(mode)), map_(map), mode_(mode) {}

    bool press(const PictureArea& area) override {
        gesture_.reset();
        const ImGuiIO& io = ImGui::GetIO();
        const Pointer pointer = pointerOn(area);
        const std::optional<Handles> shown = handles(area);
        if (const std::optional<int> axis = shown ? handleUnder(*shown, pointer, px(9)) : std::nullopt) {
            begin(Gesture::Kind::Handle).handleDrag.emplace(*shown, *axis, pointer);
            gesture_->stillness.emplace(preview_);
            return true;
        }
        // A piece of the level is taken hold of only once it is selected, or there would be no room to orbit.
        const std::optional<stage::ItemRef> item = itemUnderPointer(area);
        const bool selected = item && selection_.contains(*item);
        const bool holds = item && !io.KeyShift && isLoose(document_.scene(), *item) &&
                           (selected || (item->role == stage::Role::Character && !io.KeyCtrl));
        if (!holds && !io.KeyCtrl) return false;
        if (holds) selected ? selection_.extend({*item}) : selection_.select(item);
        begin(holds ? Gesture::Kind::Ground : Gesture::Kind::Box).item = item;
        return true;
    }

    void drag(const PictureArea& area) override {
        if (!gesture_) return;
        Gesture& gesture = *gesture_;
        const ImVec2 moved = ImGui::GetIO().MousePos - gesture.pressedAt;
        if (!gesture.stillness && std::hypot(moved.x, moved.y) < px(4)) return;
        if (!gesture.stillness) gesture.stillness.emplace(preview_);
        if (gesture.kind == Gesture::Kind::Box) {
            gesture.items = itemsWithin(*gesture.scene, preview_.playback.time, area.view, area.size,
                                        area.share(gesture.pressedAt), area.share(ImGui::GetIO().MousePos));
        } else if (gesture.handleDrag) {
            gesture.handleDrag->follow(pointerOn(area), snap());
            std::vector<stage::Item> dragged;
            for (const stage::ItemRef item : gesture.items)
                dragged.push_back(gesture.handleDrag->applied(gesture.scene->stage()[item]));
            setItems(info.name, gesture.items, dragged);
        } else {
            dragOverGround(area, gesture);
        }
    }

    void release(const PictureArea&) override {
        const ImGuiIO& io = ImGui::GetIO();
        // The button is still down if Escape ended it.
        if (gesture_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left) && gesture_->scene == document_.sharedScene()) {
            const Gesture& gesture = *gesture_;
            if (gesture.stillness) {
                if (gesture.kind == Gesture::Kind::Box)
                    io.KeyShift ? selection_.extend(gesture.items) : selection_.selectAll(gesture.items);
            } else if (gesture.item) {
                io.KeyCtrl ? selection_.toggle(*gesture.item) : selection_.select(gesture.item);
            }
        }
        gesture_.reset();
    }
    void deactivate() override { gesture_.reset(); }

    void click(const PictureArea& area) override {
        const std::optional<stage::ItemRef> item = itemUnderPointer(area);
        if (ImGui::GetIO().KeyShift) {
            if (item) selection_.toggle(*item);
        } else if (const analysis::OcclusionCell* cell = mode_ ? nullptr : map_.cellAlong(pointerOn(area).ray())) {
            map_.standAt(*cell);
        } else {
            selection_.select(item && selection_.items() == Selection::Items{*item} ? std::nullopt : item);
        }
    }

    void draw(const PictureArea& area, bool active) override {
        if (!mode_) drawItemMarks(area, document_, selection_, preview_, showsMarkers());
        if (gesture_ && gesture_->kind == Gesture::Kind::Box && gesture_->stillness) return drawBox(area, *gesture_);
        const std::optional<Handles> shown = active ? handles(area) : std::nullopt;
        if (active && mode_ && !shown) {
            ui::drawBadge({(area.min.x + area.max.x) / 2, area.max.y - px(16)}, {0.5f, 1},
                          "Click something to select it");
        }
        if (!shown) return;
        const HandleDrag* held = gesture_ && gesture_->handleDrag ? &*gesture_->handleDrag : nullptr;
        const std::optional<int> hovered = area.hovered ? handleUnder(*shown, pointerOn(area), px(9)) : std::nullopt;
        drawHandles(area, *shown, held ? held->axis() : hovered);
        if (!held) return;
        const char* unit = mode_ == HandleMode::Move ? " m" : mode_ == HandleMode::Rotate ? "\u00b0" : " \u00d7";
        ui::drawBadge(ImGui::GetIO().MousePos + px(16, 16), {0, 0},
                      fmt::format("{:.4g}{}", stage::tidy(held->amount()), unit));
    }

private:
    /// A press and its drag, with the stage as it was before.
    struct Gesture {
        enum class Kind { Handle, Ground, Box };

        Gesture(Kind what, std::shared_ptr<const stage::Scene> before, Selection::Items selected)
            : kind(what), scene(std::move(before)), items(std::move(selected)) {}

        Kind kind;
        std::shared_ptr<const stage::Scene> scene;
        Selection::Items items;              ///< That it moves, or that its box holds.
        std::optional<stage::ItemRef> item;  ///< That was pressed.
        ImVec2 pressedAt = ImGui::GetIO().MousePos;
        ImVec2 toFoot;
        std::optional<HandleDrag> handleDrag;
        std::optional<GroundDrag> groundDrag;
        std::optional<Stillness> stillness;  ///< From when it is a drag, and no click.
    };

    Gesture& begin(Gesture::Kind kind) { return gesture_.emplace(kind, document_.sharedScene(), selection_.items()); }

    void dragOverGround(const PictureArea& area, Gesture& gesture) {
        if (!gesture.groundDrag) {
            gesture.groundDrag.emplace(gesture.scene, gesture.items, preview_.playback.time);
            gesture.toFoot = area.project(gesture.groundDrag->foot()).value_or(gesture.pressedAt) - gesture.pressedAt;
        }
        const std::optional<Snap> steps = snap();
        setItems("Move", gesture.items,
                 gesture.groundDrag->to(area.rayAt(ImGui::GetIO().MousePos + gesture.toFoot),
                                        steps ? std::optional(steps->metres) : std::nullopt));
    }

    void drawBox(const PictureArea& area, const Gesture& gesture) const {
        for (const stage::ItemRef item : gesture.items)
            drawChosen(area, *gesture.scene, item, preview_.playback.time, color::text);
        const ImVec2 from = gesture.pressedAt;
        const ImVec2 to = ImGui::GetIO().MousePos;
        const ImVec2 min(std::min(from.x, to.x), std::min(from.y, to.y));
        const ImVec2 max = from + to - min;
        ImGui::GetWindowDrawList()->AddRectFilled(min, max, color::withAlpha(color::accent, 0.15f));
        ImGui::GetWindowDrawList()->AddRect(min, max, color::accent, 0, 0, px(1));
    }

    std::optional<Snap> snap() const {
        if (preferences_.snaps == ImGui::GetIO().KeyCtrl) return std::nullopt;
        return Snap{preferences_.snapMetres, preferences_.snapDegrees};
    }

    std::optional<stage::ItemRef> itemUnderPointer(const PictureArea& area) {
        if (const auto marker = markerUnderPointer(area, document_.stage(), preview_.playback.time);
            marker && showsMarkers())
            return marker;
        if (const auto light = lightUnderPointer(area, document_.scene(), preview_.playback.time);
            light && showsMarkers())
            return light->item;
        return itemAlong(document_.scene(), preview_.snapshot(), pointerOn(area).ray(),
                         [&](const stage::Instance& character) { return preview_.railOf(character.id) != nullptr; });
    }

    std::optional<Handles> handles(const PictureArea& area) const {
        if (!mode_ || !selection_.item()) return std::nullopt;
        return handlesOf(document_.stage(), selection_.items(), preview_.playback.time, *mode_, area.view,
                         px(84) / (area.max.y - area.min.y));
    }

    LiveMap& map_;
    std::optional<HandleMode> mode_;
    std::optional<Gesture> gesture_;
};

}  // namespace

std::unique_ptr<Tool> makeSelectTool(const ToolParts& parts, LiveMap& map, std::optional<HandleMode> handles) {
    return std::make_unique<SelectTool>(parts, map, handles);
}

}  // namespace scrim::editor
