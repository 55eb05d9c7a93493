#include "editor/editing/handles.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include "editor/editing/placing.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

std::vector<glm::vec3> ringAbout(const Handles& handles, int axis, const glm::vec3& toCamera) {
    constexpr int segments = 48;
    const glm::vec3 first = handles.axes[(axis + 1) % 3];
    const glm::vec3 second = handles.axes[(axis + 2) % 3];
    const bool faceOn = std::abs(glm::dot(handles.axes[axis], toCamera)) > 0.9f;
    const float nearest = std::atan2(glm::dot(second, toCamera), glm::dot(first, toCamera));
    const float arc = glm::pi<float>() * (faceOn || axis == 1 ? 2.0f : 1.1f);
    std::vector<glm::vec3> ring;
    for (int step = 0; step <= segments; ++step) {
        const float angle = nearest + arc * (static_cast<float>(step) / segments - 0.5f);
        ring.push_back(handles.origin + (first * std::cos(angle) + second * std::sin(angle)) * handles.length);
    }
    return ring;
}

/// Puts its position, or each key of its path, where `place` says.
void relocate(stage::Item& item, const auto& place) {
    if (item.path.empty()) item.position = stage::tidy(place(item.position));
    for (stage::PathKey& key : item.path) key.position = stage::tidy(place(key.position));
}

}  // namespace

void moveItem(stage::Item& item, const glm::vec3& offset) {
    relocate(item, [&](const glm::vec3& point) { return point + offset; });
}

void turnItem(stage::Item& item, int axis, float degrees, const std::optional<glm::vec3>& pivot) {
    if (degrees == 0) return;
    const glm::mat3 turn = stage::rotationMatrix(glm::mat3(1)[axis] * degrees);
    if (pivot) relocate(item, [&](const glm::vec3& point) { return *pivot + turn * (point - *pivot); });
    const bool turnedByPath = pivot && axis == 1 && item.facePath && item.path.size() > 1 && !item.sprite;
    if (!turnedByPath) item.rotation = stage::tidy(stage::rotationDegrees(turn * stage::rotationMatrix(item.rotation)));
}

glm::vec3 middleOf(const stage::Stage& stage, std::span<const stage::ItemRef> items, double time) {
    model::Bounds box;
    for (const stage::ItemRef item : items) box.add(stage::positionAt(stage[item], time));
    return box.center();
}

Handles handlesOf(const stage::Stage& stage, std::span<const stage::ItemRef> items, double time, HandleMode mode,
                  const stage::View& view, float share) {
    Handles handles{.mode = mode, .origin = middleOf(stage, items, time), .shared = items.size() > 1};
    handles.length = view.heightAt(handles.origin) * share;
    // Pieces that are turned differently cannot be stretched as one.
    if (handles.shared && mode == HandleMode::Scale) {
        handles.shown.push_back({Handle::all, {handles.origin}});
        return handles;
    }
    const stage::Item& item = stage[items.back()];
    if (!handles.shared && mode != HandleMode::Move && item.facePath && !item.sprite) {
        handles.axes = stage::rotationMatrix({0, glm::degrees(stage::headingAt(item, time)), 0});
    }
    if (mode == HandleMode::Scale) handles.axes = handles.axes * stage::rotationMatrix(item.rotation);
    const glm::vec3 toCamera = -view.rayTo(handles.origin).direction;
    if (mode != HandleMode::Rotate) handles.shown.push_back({Handle::all, {handles.origin}});
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3 arm = handles.axes[axis] * handles.length;
        if (mode == HandleMode::Rotate) {
            handles.shown.push_back({axis, ringAbout(handles, axis, toCamera)});
        } else if (std::abs(glm::dot(handles.axes[axis], toCamera)) < 0.98f) {
            handles.shown.push_back({axis, {handles.origin + arm * 0.22f, handles.origin + arm}});
        }
    }
    return handles;
}

float Pointer::distanceTo(const glm::vec3& from, const glm::vec3& to) const {
    const std::optional<glm::vec2> start = view.project(from, frameSize);
    const std::optional<glm::vec2> end = view.project(to, frameSize);
    if (!start || !end) return stage::unlimited;
    const glm::vec2 offset = position - *start * shownSize;
    const glm::vec2 along = (*end - *start) * shownSize;
    const float share = std::clamp(glm::dot(offset, along) / std::max(glm::dot(along, along), 1e-6f), 0.0f, 1.0f);
    return glm::distance(offset, along * share);
}

std::optional<int> handleUnder(const Handles& handles, const Pointer& pointer, float reach) {
    std::optional<int> nearest;
    for (const Handle& handle : handles.shown) {
        for (std::size_t index = 0; index < handle.line.size(); ++index) {
            const float distance = pointer.distanceTo(handle.line[index], handle.line[index > 0 ? index - 1 : 0]);
            if (distance > reach) continue;
            reach = distance;
            nearest = handle.axis;
        }
    }
    return nearest;
}

HandleDrag::HandleDrag(Handles handles, int axis, const Pointer& pointer)
    : handles_(std::move(handles)), axis_(axis), firstPointer_(pointer.position) {
    firstGrip_ = grip_ = grip(pointer).value_or(glm::vec3(0));
}

glm::vec3 HandleDrag::planeNormal(const stage::View& view) const {
    const glm::vec3 toCamera = -view.rayTo(handles_.origin).direction;
    const glm::vec3 axis = handles_.axes[axis_ == Handle::all ? 1 : axis_];
    const float facing = glm::dot(axis, toCamera);
    if (handles_.mode != HandleMode::Rotate && axis_ != Handle::all) return glm::normalize(toCamera - axis * facing);
    // A plane that is seen edge on cannot be pointed at, so the screen's stands in.
    return std::abs(facing) > 0.15f ? axis : facing < 0 ? -toCamera : toCamera;
}

std::optional<glm::vec3> HandleDrag::grip(const Pointer& pointer) const {
    const stage::Ray ray = pointer.ray();
    const std::optional<float> distance = distanceToPlane(ray, handles_.origin, planeNormal(pointer.view));
    return distance ? std::optional(ray.at(*distance) - handles_.origin) : std::nullopt;
}

void HandleDrag::follow(const Pointer& pointer, const std::optional<Snap>& snap) {
    grip_ = grip(pointer).value_or(grip_);
    if (handles_.mode == HandleMode::Move) {
        offset_ = (grip_ - firstGrip_) * (axis_ == Handle::all ? glm::vec3(1, 0, 1) : handles_.axes[axis_]);
        if (snap) offset_ = stage::inStepsOf(offset_, snap->metres);
        amount_ = axis_ == Handle::all ? glm::length(offset_) : offset_[axis_];
    } else if (handles_.mode == HandleMode::Rotate) {
        const float sine = glm::dot(glm::cross(firstGrip_, grip_), planeNormal(pointer.view));
        const float degrees = glm::degrees(std::atan2(sine, glm::dot(firstGrip_, grip_)));
        amount_ = stage::inStepsOf(degrees, snap ? snap->degrees : 0.5f);
    } else {
        const glm::vec2 moved = (pointer.position - firstPointer_) / pointer.shownSize.y;
        const float factor = axis_ == Handle::all
                                 ? std::exp2(5 * (moved.x - moved.y))
                                 : 1 + glm::dot(grip_ - firstGrip_, handles_.axes[axis_]) / handles_.length;
        const float step = snap ? 0.1f : 0.01f;
        amount_ = std::clamp(stage::inStepsOf(factor, step), step, 100.0f);
    }
}

stage::Item HandleDrag::applied(stage::Item item) const {
    const glm::vec3& origin = handles_.origin;
    if (handles_.mode == HandleMode::Move) {
        moveItem(item, offset_);
    } else if (handles_.mode == HandleMode::Rotate) {
        turnItem(item, axis_, amount_, handles_.shared ? std::optional(origin) : std::nullopt);
    } else {
        item.scale *= axis_ == Handle::all ? glm::vec3(amount_) : 1.0f + glm::mat3(1)[axis_] * (amount_ - 1);
        if (handles_.shared)
            relocate(item, [&](const glm::vec3& point) { return origin + (point - origin) * amount_; });
    }
    return item;
}

}  // namespace scrim::editor
