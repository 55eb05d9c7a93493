#include "stage/stage_rules.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <unordered_set>

namespace scrim::stage {
namespace {

void requireDirection(const JsonPlace& place, glm::vec3& direction, const glm::vec3& otherwise) {
    if (glm::length(direction) >= 1e-6f) return;
    place.refuse("out-of-range", "a direction");
    direction = otherwise;
}

}  // namespace

void finish(const JsonPlace& place, Sprite& sprite) {
    const int frames = sprite.columns * sprite.rows;
    if (sprite.firstFrame >= frames) {
        place.member("firstFrame").refuse("out-of-range", fmt::format("a frame of the grid, 0 to {}", frames - 1));
        sprite.firstFrame = 0;
    } else if (sprite.firstFrame + sprite.frameCount > frames) {
        place.member("frameCount")
            .refuse("out-of-range", fmt::format("within the {} frames left in the grid", frames - sprite.firstFrame));
        sprite.frameCount = 0;
    }
}

void finish(const JsonPlace& place, Light& light) {
    requireDirection(place.member("direction"), light.direction, Light().direction);
}

void finish(const JsonPlace& place, Item& item) {
    const auto given = [&](std::string_view key) { return place.value->find(key) != nullptr; };
    const int kinds = given("model") + item.sprite.has_value() + item.smoke.has_value();
    if (kinds == 0 && item.lights.empty()) {
        place.report(Severity::Error, "missing-key",
                     R"(It needs a "model" or a "sprite", or in the level "smoke" or "lights".)");
    } else if (kinds > 1) {
        place.report(Severity::Error, "conflicting-keys", R"(It can be only one of "model", "sprite" and "smoke".)");
    }
    if (!hasBody(item) && (!item.group.empty() || item.silhouette == true)) {
        place.member(item.group.empty() ? "silhouette" : "group")
            .report(Severity::Warning, "conflicting-keys",
                    fmt::format("{} shows no silhouette, so this is ignored.", item.smoke ? "Smoke" : "A light"));
    }
    const auto earlier = [](const auto& left, const auto& right) { return left.time < right.time; };
    std::stable_sort(item.path.begin(), item.path.end(), earlier);
    std::stable_sort(item.fade.begin(), item.fade.end(), earlier);
}

void finish(const JsonPlace& place, Camera& camera) {
    if (!place.value->find("projection") && !place.value->find("fov") && place.value->find("height")) {
        camera.projection = Projection::Orthographic;
    }
    if (camera.position == camera.target) {
        place.member("target").report(Severity::Error, "conflicting-keys", "The camera's target is its own position.");
    }
    if (camera.farPlane <= camera.nearPlane) {
        place.member("far").report(Severity::Error, "conflicting-keys",
                                   fmt::format("far ({}) is not beyond near ({}).", camera.farPlane, camera.nearPlane));
    }
    if (camera.nearPlane <= 0 && !isOrthographic(camera)) {
        place.member("near").refuse("out-of-range", "above 0, as a perspective camera needs");
    }
}

void finish(const JsonPlace& place, ClippingPlane& plane) {
    requireDirection(place.member("normal"), plane.normal, ClippingPlane().normal);
}

void finish(const JsonPlace& place, Stage& stage) {
    std::unordered_set<std::string> names;
    for (std::size_t index = 0; index < stage.characters.size(); ++index) {
        const Item& character = stage.characters[index];
        if (isBareLight(character)) {
            place.member("characters")
                .item(index)
                .report(Severity::Error, "missing-key",
                        R"(A character needs a "model" or a "sprite". A light alone goes in "level".)");
        }
        if (!names.insert(displayName(character)).second && !character.name.empty()) {
            place.member("characters")
                .item(index)
                .member("name")
                .report(
                    Severity::Warning, "duplicate-name",
                    fmt::format(R"(An earlier character is called "{}" too, and is the one that "viewTarget" means.)",
                                character.name));
        }
    }
    if (stage.viewTarget.empty() || names.contains(stage.viewTarget)) return;

    const std::vector<std::string_view> known(names.begin(), names.end());
    const std::string_view nearest = json::nearestKey(stage.viewTarget, known);
    if (!known.empty() && json::sameKey(nearest, stage.viewTarget)) {
        stage.viewTarget = nearest;
    } else {
        place.member("viewTarget")
            .refuse("unknown-character", known.empty() ? "a character: the stage has none"
                                                       : fmt::format(R"(a character. The nearest is "{}")", nearest));
    }
}

}  // namespace scrim::stage
