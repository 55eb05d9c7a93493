// Making lights, moving and aiming them in the world, and moving them from one item to another.
#pragma once

#include <optional>
#include <vector>

#include "stage/rays.hpp"

namespace scrim::editor {

/// One of an item's own lights.
struct LightRef {
    stage::ItemRef item;
    std::size_t index = 0;

    bool operator==(const LightRef&) const = default;
};

/// The lights of every item that is not hidden.
std::vector<LightRef> everyLightOf(const stage::Stage& stage);
stage::PlacedLight placedLight(const stage::Scene& scene, LightRef light, double time);

/// A warm one, as a torch gives.
stage::Light newLight(stage::LightType type);
/// An item of that light alone, put on a surface of the level: clear of a wall or a ceiling, and above a floor at a
/// height that suits it and the room.
stage::Item lightOn(const stage::Scene& scene, const stage::Hit& surface, const stage::Light& light, double time);
/// Just above the item's top, in its own space.
glm::vec3 lightPlaceOn(const stage::Scene& scene, stage::ItemRef item);
/// Just clear of that surface.
glm::vec3 lightPlaceBefore(const stage::Hit& surface);

// These two give the light's item, changed. Their points are in the world.
/// An item of that light alone goes along, with its path.
stage::Item withLightAt(const stage::Scene& scene, LightRef light, const glm::vec3& position, double time);
stage::Item withLightAimedAt(const stage::Scene& scene, LightRef light, const glm::vec3& target, double time);

// In these two, `stage` starts as the scene's, and the lights stay where they are at that time.
/// Moves the lights of `bare` items onto `carrier`, and removes those. Returns where the carrier then is.
stage::ItemRef attachLights(stage::Stage& stage, const stage::Scene& scene, std::vector<stage::ItemRef> bare,
                            stage::ItemRef carrier, double time);
/// Makes it an item of its own.
stage::ItemRef detachLight(stage::Stage& stage, const stage::Scene& scene, LightRef light, double time);

}  // namespace scrim::editor
