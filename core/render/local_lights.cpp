#include "render/local_lights.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace scrim::render {
namespace {

/// The block of shaders/scene/local_light.glsl, member for member.
struct LocalLightBlock {
    glm::vec3 cellScale;
    float firstSlice;
    glm::ivec3 gridSize;
    int casterCount;
    glm::vec4 shadowLayout;
    glm::vec4 latticePlace;
    glm::vec4 latticeSize;
};

/// Of the level and the lights.
model::Bounds litBoundsOf(const DrawList& list) {
    model::Bounds bounds;
    for (const Draw& draw : list.level()) {
        if (draw.instance->backdrop(draw.part) == model::Backdrop::None) bounds.add(draw.bounds);
    }
    for (const stage::PlacedLight& light : list.lights()) bounds.add(light.position);
    return bounds;
}

/// Moves the `most` lights that cast a shadow nearest to `point` to the front, and returns each one's strength. The
/// last two fade as the next comes as near, so that no shadow appears at once.
std::vector<float> chooseCasters(std::span<ShiningLight> lights, const glm::vec3& point, std::ptrdiff_t most) {
    const auto distanceOf = [&](const ShiningLight& light) { return glm::distance(light.placed->position, point); };
    const auto end = std::stable_partition(lights.begin(), lights.end(),
                                           [](const ShiningLight& light) { return light.placed->castsShadow; });
    if (end - lights.begin() <= most) return std::vector<float>(end - lights.begin(), 1);
    std::partial_sort(lights.begin(), lights.begin() + most + 1, end,
                      [&](const auto& one, const auto& other) { return distanceOf(one) < distanceOf(other); });
    // No more than those two, or a ring of torches round the point, or a group far from it, would cast none at all.
    constexpr float fadingShare = 0.1F;
    const float next = distanceOf(lights[most]);
    const float fading = std::min(fadingShare * next, next - distanceOf(lights[std::max<std::ptrdiff_t>(most - 3, 0)]));
    std::vector<float> strengths(most);
    std::transform(lights.begin(), lights.begin() + most, strengths.begin(), [&](const ShiningLight& light) {
        const float lead = next - distanceOf(light);
        return lead >= fading ? 1 : lead / fading;
    });
    return strengths;
}

}  // namespace

Features LocalLights::prepare(Device& device, const DrawList& list, const Camera& camera, float scale,
                              const Budget& budget) {
    if (list.lights().empty()) return 0;
    const model::Bounds level = litBoundsOf(list);
    std::vector<ShiningLight> lights = shiningLights(list.lights(), scale, level.size());
    if (lights.empty()) return 0;
    const gl::Api& gl = device.gl;
    Features features = feature::localLights;
    int casters = 0;
    for (const ShiningLight& light : lights) {
        if (light.placed->cone) features |= feature::spotLights;
        if (light.placed->castsShadow && casters < budget.localShadows) ++casters;
    }
    const Frustum view = camera.frustum();
    const auto unseen = std::stable_partition(
        lights.begin(), lights.end(), [&](const ShiningLight& light) { return view.touches(light.lit.bounds()); });

    std::vector<float> strengths;
    std::vector<int> rows;
    if (casters > 0) {
        features |= feature::localShadows;
        strengths = chooseCasters({lights.begin(), unseen}, camera.source.target, casters);
        // So that little of them is left to the far light, which passes through walls.
        for (std::size_t index = 0; index < strengths.size(); ++index)
            lights[index].reachTo(lights[index].reach * (1 + 2 * strengths[index]));
        shadows_.reserve(gl, casters);
        rows = shadows_.draw(device, list, view, std::span(lights).first(strengths.size()));
    }
    if (farLight_.update(gl, lights, level)) features |= feature::farLight;
    lights.erase(unseen, lights.end());

    texels_.clear();
    for (std::size_t index = 0; index < lights.size(); ++index) {
        const ShiningLight& light = lights[index];
        texels_.emplace_back(light.placed->position, 1 / (light.reach * light.reach));
        texels_.emplace_back(light.color,
                             index < rows.size() ? static_cast<float>(rows[index]) + strengths[index] / 2 : 0);
        texels_.push_back(coneRamp(*light.placed));
    }
    if (texels_.empty()) texels_.emplace_back(0);  // A sampler needs a texture, read or not.
    grid_.build(lights, camera);
    gl.ActiveTexture(GL_TEXTURE0 + LightUnit);
    lightData_.upload(gl, texels_, GL_STREAM_DRAW);
    gl.ActiveTexture(GL_TEXTURE0 + LightCellUnit);
    cells_.upload(gl, grid_.table());

    const LocalLightBlock block{
        .cellScale = grid_.scale(),
        .firstSlice = grid_.firstSlice(),
        .gridSize = grid_.size(),
        .casterCount = static_cast<int>(rows.size()),
        .shadowLayout = {LocalShadows::faceZoom, LocalShadows::nearPlane, LocalShadows::faceSide, shadows_.rowCount()},
        .latticePlace = {farLight_.origin(), 1 / farLight_.spacing()},
        .latticeSize = {farLight_.size(), 0}};
    if (!block_) block_ = gl::Buffer(gl);
    gl.BindBufferBase(GL_UNIFORM_BUFFER, localLightBinding, block_.name());
    gl.BufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
    return features;
}

}  // namespace scrim::render
