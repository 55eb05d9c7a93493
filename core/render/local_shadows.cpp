#include "render/local_shadows.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace scrim::render {
namespace {

/// Metres from a light within which a surface may be of its own lamp. shaders/scene/depth.frag.glsl has it too.
constexpr float housingRadius = 0.25F;
/// Metres. What is larger is no torch or lantern.
constexpr float largestLamp = 1.2F;

bool isLampSized(const model::Bounds& box) {
    return glm::all(glm::lessThanEqual(box.size(), glm::vec3(largestLamp)));
}

/// The torch that a light burns in, or whoever carries it, would put out most of its light.
bool holds(const Draw& draw, const stage::PlacedLight& light) {
    const stage::Instance& instance = *draw.instance;
    if (instance.item == light.item && (light.item.role == stage::Role::Character || isLampSized(instance.bounds))) {
        return true;
    }
    return isLampSized(draw.bounds) && instance.item.role == stage::Role::Level &&
           Sphere{light.position, housingRadius}.touches(draw.bounds);
}

/// Columns: right, up and forward. Faces go +X, -X, +Y and so on, as in shaders/scene/local_light.glsl.
glm::mat3 axesOfFace(int face) {
    const int axis = face / 2;
    const float sign = face % 2 == 0 ? 1 : -1;
    const glm::mat3 world(1);
    return {-sign * world[(axis + 1) % 3], world[(axis + 2) % 3], sign * world[axis]};
}

/// It has no far plane, so that a light which flickers keeps its map: depth is 1 - nearPlane / distance.
glm::mat4 projectionOfFace(const glm::mat3& axes, const glm::vec3& position) {
    const auto along = [&](int axis) { return glm::vec4(axes[axis], -glm::dot(axes[axis], position)); };
    return glm::transpose(glm::mat4(along(0) * LocalShadows::faceZoom, along(1) * LocalShadows::faceZoom,
                                    along(2) - glm::vec4(0, 0, 0, 2 * LocalShadows::nearPlane), along(2)));
}

/// Holds all that a face shadows; empty if the light sends nothing that way.
model::Bounds shadedBy(const glm::mat3& axes, const ShiningLight& light) {
    // From a face's middle to its corner.
    constexpr float halfDiagonal = 1;  // Radians, rounded up.
    const std::optional<stage::PlacedLight::Cone>& cone = light.placed->cone;
    if (cone && glm::dot(cone->direction, axes[2]) < std::cos(cone->outerAngle + halfDiagonal)) return {};
    const glm::vec3 across = (axes[0] + axes[1]) * 0.75F;
    model::Bounds box;
    box.add(light.placed->position - (across + axes[2] * 0.05F) * light.reach);
    box.add(light.placed->position + (across + axes[2]) * light.reach);
    return box;
}

}  // namespace

void LocalShadows::reserve(const gl::Api& gl, int count) {
    if (count <= rowCount()) return;
    constexpr gl::Format depth{GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT};
    rows_.clear();  // So that a failure is tried again.
    gl.ActiveTexture(GL_TEXTURE0 + LocalShadowUnit);
    for (gl::Target* map : {&still_, &whole_}) resize(gl, *map, glm::ivec2(6, count) * faceSide, depth);
    gl.BindTexture(GL_TEXTURE_2D, whole_.depth());
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    rows_.resize(count);
}

std::vector<int> LocalShadows::draw(Device& device, const DrawList& list, const Frustum& view,
                                    std::span<const ShiningLight> lights) {
    const gl::Api& gl = device.gl;
    std::vector<int> rows = assignRows(lights);
    const CastingScope scope(gl);
    gl.Enable(GL_SCISSOR_TEST);
    for (std::size_t index = 0; index < lights.size(); ++index) drawRow(device, list, view, lights[index], rows[index]);
    gl.Disable(GL_SCISSOR_TEST);
    gl.ActiveTexture(GL_TEXTURE0 + LocalShadowUnit);
    gl.BindTexture(GL_TEXTURE_2D, whole_.depth());
    return rows;
}

/// A light that has not moved keeps its row, and with it what is cached there.
std::vector<int> LocalShadows::assignRows(std::span<const ShiningLight> lights) {
    constexpr int unassigned = -1;
    std::vector<int> rows(lights.size(), unassigned);
    std::vector<bool> taken(rows_.size());
    for (const bool anyRow : {false, true}) {
        for (std::size_t index = 0; index < lights.size(); ++index) {
            const glm::vec3& position = lights[index].placed->position;
            for (int row = 0; row < rowCount() && rows[index] == unassigned; ++row) {
                if (taken[row] || !(anyRow || rows_[row].position == position)) continue;
                rows[index] = row;
                taken[row] = true;
                rows_[row].position = position;
            }
        }
    }
    return rows;
}

void LocalShadows::drawRow(Device& device, const DrawList& list, const Frustum& view, const ShiningLight& light,
                           int row) {
    const stage::PlacedLight& placed = *light.placed;
    inReach_.clear();
    for (const Draw& draw : list.all()) {
        if (!light.lit.touches(draw.bounds) || !castsShadow(draw) || holds(draw, placed)) continue;
        // A lamp may be merged with its level. From within, only a two-sided one shows.
        const bool mayHouse = draw.material->doubleSided && Sphere{placed.position, housingRadius}.touches(draw.bounds);
        inReach_.push_back({&draw, mayHouse ? feature::housing : 0});
    }
    for (int face = 0; face < 6; ++face) {
        const glm::mat3 axes = axesOfFace(face);
        if (const model::Bounds shaded = shadedBy(axes, light); shaded.empty() || !view.touches(shaded)) continue;
        const glm::mat4 projection = projectionOfFace(axes, placed.position);
        const Frustum frustum(projection);
        inFace_.clear();
        std::copy_if(inReach_.begin(), inReach_.end(), std::back_inserter(inFace_),
                     [&](const Caster& caster) { return frustum.touches(caster.draw->bounds); });
        const glm::ivec2 corner = glm::ivec2(face, row) * faceSide;
        rows_[row].faces[face].draw(device, list, projection, inFace_,
                                    {still_.framebuffer(), whole_.framebuffer(), {corner, corner + faceSide}});
    }
}

}  // namespace scrim::render
