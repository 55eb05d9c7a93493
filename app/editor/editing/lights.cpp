#include "editor/editing/lights.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "editor/editing/handles.hpp"
#include "editor/editing/identity.hpp"
#include "editor/editing/placing.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

/// Metres. Any nearer, a light would burn a white spot into the surface.
constexpr float lightClearance = 0.4f;

stage::Light carriedInto(const glm::mat4& change, stage::Light light) {
    light.position = stage::tidy(glm::vec3(change * glm::vec4(light.position, 1)));
    if (light.type == stage::LightType::Spot)
        light.direction = stage::tidy(glm::normalize(glm::mat3(change) * light.direction));
    return light;
}

stage::Item bareLightAt(const glm::vec3& position, stage::Light light) {
    light.position = glm::vec3(0);
    return {.name = light.type == stage::LightType::Spot ? "spot light" : "point light",
            .position = stage::tidy(position),
            .lights = {std::move(light)}};
}

}  // namespace

std::vector<LightRef> everyLightOf(const stage::Stage& stage) {
    std::vector<LightRef> lights;
    for (const stage::ItemRef item : everyItemOf(stage)) {
        if (stage[item].hidden) continue;
        for (std::size_t index = 0; index < stage[item].lights.size(); ++index) lights.push_back({item, index});
    }
    return lights;
}

stage::PlacedLight placedLight(const stage::Scene& scene, LightRef light, double time) {
    return stage::placeLight(scene.stage()[light.item].lights.at(light.index), light.item,
                             scene.spaceOf(light.item, time));
}

stage::Light newLight(stage::LightType type) {
    const bool spot = type == stage::LightType::Spot;
    return {.type = type,
            .color = glm::vec3(255, 208, 160) / 255.0f,
            .intensity = spot ? 12.0f : 3.0f,
            .angle = spot ? 30 : stage::Light().angle};
}

stage::Item lightOn(const stage::Scene& scene, const stage::Hit& surface, const stage::Light& light, double time) {
    if (!stage::isFloor(surface)) return bareLightAt(lightPlaceBefore(surface), light);
    const stage::Ray up{surface.position + glm::vec3(0, lightClearance, 0), {0, 1, 0}};
    const float height = light.type == stage::LightType::Spot ? 3 : 1.5f;
    const auto ceiling = stage::LevelRays(scene, time).cast(up, stage::Surfaces::Solid, height);
    return bareLightAt(surface.position + up.direction * (ceiling ? ceiling->distance : height), light);
}

glm::vec3 lightPlaceOn(const stage::Scene& scene, stage::ItemRef item) {
    const model::Bounds box = extentOf(scene, item, 0);
    const glm::vec4 above(box.center().x, box.max.y + lightClearance, box.center().z, 1);
    return stage::tidy(glm::vec3(glm::inverse(stage::transformAt(scene.stage()[item], 0)) * above));
}

glm::vec3 lightPlaceBefore(const stage::Hit& surface) {
    return surface.position + surface.normal * lightClearance;
}

stage::Item withLightAt(const stage::Scene& scene, LightRef light, const glm::vec3& position, double time) {
    stage::Item item = scene.stage()[light.item];
    if (stage::isBareLight(item) && item.lights.size() == 1) {
        moveItem(item, position - placedLight(scene, light, time).position);
    } else {
        const glm::vec3 within = glm::inverse(scene.spaceOf(light.item, time)) * glm::vec4(position, 1);
        item.lights.at(light.index).position = stage::tidy(within);
    }
    return item;
}

stage::Item withLightAimedAt(const stage::Scene& scene, LightRef light, const glm::vec3& target, double time) {
    stage::Item item = scene.stage()[light.item];
    const glm::vec3 toward = target - placedLight(scene, light, time).position;
    if (glm::length(toward) < 1e-3f) return item;
    const glm::mat3 fromWorld = glm::inverse(glm::mat3(scene.spaceOf(light.item, time)));
    item.lights.at(light.index).direction = stage::tidy(glm::normalize(fromWorld * toward));
    return item;
}

stage::ItemRef attachLights(stage::Stage& stage, const stage::Scene& scene, std::vector<stage::ItemRef> bare,
                            stage::ItemRef carrier, double time) {
    const glm::mat4 fromWorld = glm::inverse(scene.spaceOf(carrier, time));
    for (const stage::ItemRef item : bare) {
        for (const stage::Light& light : scene.stage()[item].lights)
            stage[carrier].lights.push_back(carriedInto(fromWorld * scene.spaceOf(item, time), light));
    }
    // The last first, so that the others keep their places.
    std::sort(bare.begin(), bare.end(), [](auto left, auto right) { return left.index > right.index; });
    for (const stage::ItemRef item : bare) {
        stage::removeItem(stage, item);
        if (item.role == carrier.role && item.index < carrier.index) --carrier.index;
    }
    return carrier;
}

stage::ItemRef detachLight(stage::Stage& stage, const stage::Scene& scene, LightRef light, double time) {
    std::vector<stage::Light>& lights = stage[light.item].lights;
    const stage::Light freed = carriedInto(scene.spaceOf(light.item, time), lights.at(light.index));
    lights.erase(lights.begin() + static_cast<std::ptrdiff_t>(light.index));
    return stage::addItem(stage, stage::Role::Level, bareLightAt(freed.position, freed));
}

}  // namespace scrim::editor
