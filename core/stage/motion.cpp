#include "stage/motion.hpp"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/constants.hpp>
#include <limits>

namespace scrim::stage {
namespace {

/// The first key that is later than `time`.
template <class Key>
auto keyAfter(const std::vector<Key>& keys, double time) {
    return std::upper_bound(keys.begin(), keys.end(), time,
                            [](double when, const Key& key) { return when < key.time; });
}

template <class Key, class Value>
Value interpolate(const std::vector<Key>& keys, Value Key::*value, double time) {
    const auto next = keyAfter(keys, time);
    if (next == keys.begin()) return keys.front().*value;
    const Key& last = *(next - 1);
    if (next == keys.end()) return last.*value;
    const auto share = static_cast<float>((time - last.time) / (static_cast<double>(next->time) - last.time));
    return last.*value + ((*next).*value - last.*value) * share;
}

double pathTime(const Item& item, double time) {
    const double start = item.path.front().time;
    const double length = item.path.back().time - start;
    if (!item.loopPath || length <= 0 || (time >= start && time <= start + length)) return time;
    return start + wrap(time - start, length);
}

/// Of the leg that ends at that key. One that stands still keeps the heading before it, or else takes the next.
float legHeading(const std::vector<PathKey>& path, std::size_t end) {
    const auto headingOf = [&](std::size_t key) -> std::optional<float> {
        const glm::vec3 step = path[key].position - path[key - 1].position;
        if (step.x == 0 && step.z == 0) return std::nullopt;
        return std::atan2(step.x, step.z);
    };
    for (std::size_t key = end; key > 0; --key) {
        if (const auto heading = headingOf(key)) return *heading;
    }
    for (std::size_t key = end + 1; key < path.size(); ++key) {
        if (const auto heading = headingOf(key)) return *heading;
    }
    return 0;
}

}  // namespace

double wrap(double value, double period) {
    const double rest = std::fmod(value, period);
    if (!std::isfinite(rest)) return 0;
    return rest < 0 ? rest + period : rest;
}

glm::mat3 rotationMatrix(const glm::vec3& degrees) {
    glm::mat4 rotation(1);
    for (int axis = 2; axis >= 0; --axis) {
        if (degrees[axis] != 0) rotation = glm::rotate(rotation, glm::radians(degrees[axis]), glm::mat3(1)[axis]);
    }
    return rotation;
}

glm::vec3 rotationDegrees(const glm::mat3& rotation) {
    const float level = std::hypot(rotation[0].x, rotation[0].y);
    const float y = std::atan2(-rotation[0].z, level);
    if (level < 1e-4f) return glm::degrees(glm::vec3(std::atan2(-rotation[2].y, rotation[1].y), y, 0));
    const glm::vec3 angles =
        glm::degrees(glm::vec3(std::atan2(rotation[1].z, rotation[2].z), y, std::atan2(rotation[0].y, rotation[0].x)));
    // Two triples give each rotation. A turn of 120 about Y should read as that, not as (180, 60, 180).
    if (std::abs(angles.x) + std::abs(angles.z) <= 180) return angles;
    return {std::remainder(angles.x + 180, 360.0f), std::remainder(180 - angles.y, 360.0f),
            std::remainder(angles.z + 180, 360.0f)};
}

glm::vec3 positionAt(const Item& item, double time) {
    return item.path.empty() ? item.position : interpolate(item.path, &PathKey::position, pathTime(item, time));
}

float headingAt(const Item& item, double time) {
    if (item.path.size() < 2) return 0;
    // The mean of the legs' headings over this window, so that a corner takes that long to turn.
    constexpr double turnSeconds = 0.3;
    constexpr double leastStep = 1e-3;
    double sum = 0;
    std::optional<float> heading;
    for (double done = 0; done < turnSeconds;) {
        const double now = pathTime(item, time - turnSeconds / 2 + done);
        const auto next = static_cast<std::size_t>(keyAfter(item.path, now) - item.path.begin());
        const double legLeft = next < item.path.size() ? item.path[next].time - now : item.loopPath ? 0 : turnSeconds;
        const double step = std::max(leastStep, legLeft);
        const float leg = legHeading(item.path, std::clamp<std::size_t>(next, 1, item.path.size() - 1));
        heading = heading ? *heading + std::remainder(leg - *heading, glm::two_pi<float>()) : leg;
        sum += *heading * std::min(step, turnSeconds - done);
        done += step;
    }
    return static_cast<float>(sum / turnSeconds);
}

glm::mat4 transformAt(const Item& item, double time) {
    glm::mat4 transform = glm::translate(glm::mat4(1), positionAt(item, time));
    if (item.facePath && !item.sprite) transform = glm::rotate(transform, headingAt(item, time), glm::vec3(0, 1, 0));
    return glm::scale(transform * glm::mat4(rotationMatrix(item.rotation)), item.scale);
}

double clipTimeAt(const Item& item, double time) {
    return item.clipOffset + time * item.clipSpeed;
}

float opacityAt(const Item& item, double time) {
    return item.fade.empty() ? item.opacity : item.opacity * interpolate(item.fade, &FadeKey::opacity, time);
}

float pathsLength(const Stage& stage) {
    float length = 0;
    for (const Role role : {Role::Level, Role::Character}) {
        for (const Item& item : stage.items(role)) {
            if (!item.path.empty()) length = std::max(length, item.path.back().time);
            if (!item.fade.empty()) length = std::max(length, item.fade.back().time);
        }
    }
    return length;
}

void translate(Item& item, const glm::vec3& offset) {
    if (item.path.empty()) item.position += offset;
    for (PathKey& key : item.path) key.position += offset;
}

std::vector<glm::vec3> simplified(const std::vector<glm::vec3>& points, float tolerance) {
    // Douglas and Peucker's method, measured to the segment so that a turn back along the same line is kept.
    std::vector<glm::vec3> kept;
    if (points.empty()) return kept;
    std::size_t first = 0;
    std::vector<std::size_t> ends{points.size() - 1};
    kept.push_back(points.front());
    while (!ends.empty() && first < ends.back()) {
        const glm::vec3 along = points[ends.back()] - points[first];
        std::size_t farthest = first;
        float most = tolerance;
        for (std::size_t index = first + 1; index < ends.back(); ++index) {
            const glm::vec3 from = points[index] - points[first];
            const float share =
                std::clamp(glm::dot(from, along) / std::max(glm::dot(along, along), 1e-12f), 0.0f, 1.0f);
            const float distance = glm::distance(from, along * share);
            if (distance > most) {
                most = distance;
                farthest = index;
            }
        }
        if (farthest != first) {
            ends.push_back(farthest);
        } else {
            first = ends.back();
            ends.pop_back();
            kept.push_back(points[first]);
        }
    }
    return kept;
}

void retime(std::vector<PathKey>& path, float speed) {
    for (std::size_t key = 1; key < path.size(); ++key) {
        const float seconds = glm::distance(path[key].position, path[key - 1].position) / speed;
        path[key].time = tidy(path[key - 1].time + seconds);
    }
}

float tidy(float value) {
    return static_cast<float>(std::round(value * 1000.0) / 1000.0) + 0.0f;
}

glm::vec3 tidy(const glm::vec3& value) {
    return {tidy(value.x), tidy(value.y), tidy(value.z)};
}

}  // namespace scrim::stage
