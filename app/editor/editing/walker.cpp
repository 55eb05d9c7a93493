#include "editor/editing/walker.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include "stage/arrange.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {

glm::vec2 steadied(glm::vec2 stick) {
    constexpr float deadZone = 0.2f;
    const float tilt = glm::length(stick);
    return tilt > deadZone ? stick / tilt * std::min((tilt - deadZone) / (1 - deadZone), 1.0f) : glm::vec2(0);
}

Walker::Walker(const std::shared_ptr<const stage::Scene>& scene, std::size_t character, double time)
    : floors_(scene, time), body_(stage::measureBody(*scene, {stage::Role::Character, character}, time)) {
    // A model that stands off its origin swings round it as it turns, so only the height of its feet counts.
    body_.feet *= glm::vec3(0, 1, 0);
    const glm::vec3 position = stage::positionAt(scene->stage().characters[character], time);
    item_ = standingAt(*scene, character, position + body_.feet, time);
    item_.position = position;
    feet_ = position + body_.feet;
    heading_ = glm::radians(item_.rotation.y);
    idleClip_ = walkClip_ = item_.clip;
    if (const stage::Asset* asset = scene->assetOf({stage::Role::Character, character})) {
        if (const std::string walk = stage::walkClip(asset->model()); !walk.empty()) walkClip_ = walk;
        speed_ = stage::walkSpeed(asset->model(), body_.height);
    }
    trail_ = {position};
}

std::optional<glm::vec3> Walker::stepBy(const glm::vec3& move, bool passesWalls) const {
    const stage::Ground ground(floors_.rays(), body_);
    if (!passesWalls && ground.blocked(feet_, move)) return std::nullopt;
    if (const std::optional<glm::vec3> next = ground.below(feet_ + move, ground.stepHeight())) return next;
    // What has no ground under it, as beside a building on its own, walks on the level.
    if (passesWalls || !ground.below(feet_, ground.stepHeight())) return feet_ + move;
    return std::nullopt;
}

void Walker::advance(const Input& input, const stage::View& view, float seconds) {
    constexpr float turnRate = 12;
    constexpr float steerRate = 2.5f;
    const float tilt = std::min(glm::length(input.stick), 1.0f);
    item_.clip = tilt > 0 ? walkClip_ : idleClip_;
    if (tilt == 0) return;

    glm::vec3 velocity;
    if (input.steers) {
        heading_ -= input.stick.x * steerRate * seconds;
        velocity = stage::directionOf(heading_) * input.stick.y;
    } else {
        const glm::vec3 right = view.axes()[0];
        const float wanted = std::atan2(right.x, right.z) + std::atan2(input.stick.y, input.stick.x);
        heading_ += std::clamp(std::remainder(wanted - heading_, glm::two_pi<float>()), -turnRate * seconds,
                               turnRate * seconds);
        velocity = stage::directionOf(wanted) * tilt;
    }
    const glm::vec3 move = velocity * (speed_ * (input.runs ? 2.5f : 1) * seconds);
    const int steps = 1 + static_cast<int>(glm::length(move) / (0.1f * body_.height));
    for (int step = 0; step < steps; ++step) {
        // Where the way ahead is shut it slides, by as small a turn as will do.
        for (const float degrees : {0.0f, 35.0f, -35.0f, 65.0f, -65.0f}) {
            const float share = std::cos(glm::radians(degrees)) / static_cast<float>(steps);
            if (const auto next = stepBy(stage::rotationMatrix({0, degrees, 0}) * move * share, input.passesWalls)) {
                feet_ = *next;
                break;
            }
        }
    }
    item_.position = stage::tidy(feet_ - body_.feet);
    if (!item_.sprite) item_.rotation.y = std::round(std::remainder(glm::degrees(heading_), 360.0f));
    if (item_.position != trail_.back()) trail_.push_back(item_.position);
}

stage::Item Walker::recorded() const {
    stage::Item item = item_;
    if (trail_.size() < 2) return item;
    for (const glm::vec3& point : stage::simplified(trail_, 0.02f * body_.height)) item.path.push_back({0, point});
    stage::retime(item.path, speed_);
    item.position = glm::vec3(0);
    item.rotation.y = 0;
    item.facePath = true;
    item.clip = walkClip_;
    return item;
}

}  // namespace scrim::editor
