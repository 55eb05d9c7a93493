#include "world.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

namespace sample {
namespace {

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;
constexpr float bodyRadius = 0.4F;
constexpr float playerSpeed = 4;  // Metres a second.
constexpr float guardSpeed = 1.3F;
constexpr float patrolReach = 2.5F;  // Metres to each side of home.
constexpr float xraySeconds = 0.35F;
constexpr float hurtSeconds = 1.2F;
constexpr int dancers = 9;
constexpr float danceRadius = 1.7F;

/// Moves the actor, turns it toward where it goes and swings its limbs.
void stride(Actor& actor, glm::vec2 step, float seconds) {
    const float distance = glm::length(step);
    const float ease = 1 - std::exp(-14 * seconds);
    actor.position += step;
    actor.phase = std::fmod(actor.phase + distance * 3.6F, fullTurn);
    actor.pace = std::lerp(actor.pace, distance > 0 ? 1.0F : 0.0F, ease);
    if (distance > 0) actor.heading += std::remainder(std::atan2(step.x, step.y) - actor.heading, fullTurn) * ease;
}

void patrol(Actor& guard, float seconds) {
    const float offset = guard.position.x - guard.home.x;
    const float direction = std::abs(offset) > patrolReach ? -offset : std::sin(guard.heading);
    stride(guard, {std::copysign(guardSpeed * seconds, direction), 0}, seconds);
}

void dance(Actor& dancer, float seconds) {
    const glm::vec2 spoke = dancer.position - Level::danceTree;
    const float angle = std::atan2(spoke.y, spoke.x) + 0.6F * seconds;
    stride(dancer, danceRadius * glm::vec2(std::cos(angle), std::sin(angle)) - spoke, seconds);
}

float distanceTo(const Plot& plot, glm::vec2 position) {
    return glm::distance(position, glm::clamp(position, plot.low, plot.high));
}

bool touch(const Actor& one, const Actor& other) {
    return glm::distance(one.position, other.position) < 2 * bodyRadius;
}

}  // namespace

World::World(std::vector<Plot> obstacles) : obstacles_(std::move(obstacles)) {
    add(Figure::Hero, {-0.9F, -0.1F});
    add(Figure::Teammate, {-6.4F, 0.2F});
    add(Figure::Spirit, {5.2F, -1.2F});
    for (const glm::vec2& post : {glm::vec2(6.5F, 3.6F), {-2.5F, -8}, {7, -10.6F}, {-7, 8.2F}})
        add(Figure::Guard, post);
    for (int i = 0; i < dancers; ++i) {
        const float angle = fullTurn * static_cast<float>(i) / dancers;
        add(Figure::Dancer, Level::danceTree + danceRadius * glm::vec2(std::cos(angle), std::sin(angle)));
    }
    scatterGems();
}

void World::add(Figure figure, glm::vec2 home) {
    actors_.push_back({.id = nextId_++, .figure = figure, .home = home, .position = home, .heading = cameraYaw});
}

void World::scatterGems() {
    for (const glm::vec2& spot : {glm::vec2(1.4F, -9.2F), {-8.6F, -8}, {-9, -0.4F}, {6.4F, -11.6F}, {10.8F, 11.2F}}) {
        add(Figure::Gem, spot);
    }
}

void World::update(const Input& input, float seconds) {
    xray_ = std::clamp(xray_ + (input.xray ? seconds : -seconds) / xraySeconds, 0.0F, 1.0F);
    for (Actor& actor : actors_) {
        if (actor.id <= teammate) movePlayer(actor, input.walk[actor.id], seconds);
        if (actor.figure == Figure::Guard) patrol(actor, seconds);
        if (actor.figure == Figure::Dancer) dance(actor, seconds);
        if (actor.figure == Figure::Spirit) actor.phase = std::fmod(actor.phase + 3 * seconds, fullTurn);
        if (actor.figure == Figure::Gem) actor.heading = std::fmod(actor.heading + 2 * seconds, fullTurn);
    }
    const auto isGathered = [this](const Actor& actor) {
        return actor.figure == Figure::Gem && (touch(actor, actors_[hero]) || touch(actor, actors_[teammate]));
    };
    actors_.erase(std::remove_if(actors_.begin(), actors_.end(), isGathered), actors_.end());
    if (gemsLeft() == 0) scatterGems();
}

void World::movePlayer(Actor& player, glm::vec2 walk, float seconds) const {
    const glm::vec2 right{std::cos(cameraYaw), -std::sin(cameraYaw)};
    const glm::vec2 away{right.y, -right.x};
    glm::vec2 step = (walk.x * right + walk.y * away) / std::max(glm::length(walk), 1.0F) * playerSpeed * seconds;
    // An axis at a time, so that the player slides along walls.
    if (!isFree(player.position + glm::vec2(step.x, 0))) step.x = 0;
    if (!isFree(player.position + step)) step.y = 0;
    stride(player, step, seconds);

    const auto catches = [&](const Actor& actor) { return actor.figure == Figure::Guard && touch(actor, player); };
    player.hurt = std::max(player.hurt - seconds / hurtSeconds, 0.0F);
    if (std::any_of(actors_.begin(), actors_.end(), catches)) {
        player.position = player.home;
        player.hurt = 1;
    }
}

bool World::isFree(glm::vec2 position) const {
    return std::none_of(obstacles_.begin(), obstacles_.end(),
                        [position](const Plot& plot) { return distanceTo(plot, position) < bodyRadius; });
}

int World::gemsLeft() const {
    const auto isGem = [](const Actor& actor) { return actor.figure == Figure::Gem; };
    return static_cast<int>(std::count_if(actors_.begin(), actors_.end(), isGem));
}

bool World::isCottageInReach() const {
    const auto isNear = [](const Actor& player) { return distanceTo(Level::cottagePlot, player.position) < 2; };
    return isNear(actors_[hero]) || isNear(actors_[teammate]);
}

float World::xrayStrength() const {
    return glm::smoothstep(0.0F, 1.0F, xray_);
}

}  // namespace sample
