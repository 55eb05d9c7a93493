#include "poser.hpp"

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>
#include <limits>

#include "model/pose.hpp"

namespace hosts {
namespace {

using namespace scrim;

const model::Image white{1, 1, {255, 255, 255, 255}};
constexpr float most = std::numeric_limits<float>::max();

template <class Items>
std::uint32_t countOf(const Items& items) {
    return static_cast<std::uint32_t>(items.size());
}

HostDraw twinOf(HostDraw draw, const model::PartRules& rules) {
    const bool both = rules.role == model::MaskRole::TwinAndCover;
    draw.cutoff = both ? rules.depthCutoff : rules.alphaCutoff;
    draw.twin_cutoff = rules.takesTwin() ? rules.alphaCutoff : most;
    return draw;
}

HostVertex vertexOf(const stage::Instance& instance, const model::Primitive& primitive, std::uint32_t index,
                    const glm::vec3& position, float facing) {
    const model::Material& material = instance.model->materials[primitive.material];
    glm::vec4 color = material.baseColor * instance.tint;
    if (!primitive.colors.empty()) color *= primitive.colors[index];
    glm::vec2 uv(0);
    if (const model::Texture& texture = material.baseColorTexture)
        uv = texture.transform * glm::vec3(primitive.uvs[texture.uvSet][index], 1);
    uv = glm::vec2(instance.uvWindow) + uv * glm::vec2(instance.uvWindow.z, instance.uvWindow.w);
    return {{position.x, position.y, position.z}, facing, {color.r, color.g, color.b, color.a}, {uv.x, uv.y}};
}

}  // namespace

HostScene Poser::pose(const stage::Snapshot& snapshot, glm::ivec2 size) {
    vertices_.clear();
    ranked_.clear();
    draws_.clear();
    twins_.clear();
    characters_.clear();
    blockers_.clear();
    for (const stage::Instance& instance : snapshot.characters)
        characters_.push_back(actorOf(instance, instance.bounds, add(instance, snapshot.view)));
    for (const stage::Instance& instance : snapshot.level) {
        std::vector<HostDraw> twin = add(instance, snapshot.view);
        if (instance.group.empty() && !instance.silhouette) continue;
        characters_.push_back(actorOf(instance, instance.bounds, std::move(twin)));
    }
    std::stable_sort(ranked_.begin(), ranked_.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
    for (const auto& [distance, draw] : ranked_) draws_.push_back(draw);

    HostScene scene{.view_target = snapshot.viewTarget.value_or(0),
                    .vertices = vertices_.data(),
                    .images = images_.data(),
                    .draws = draws_.data(),
                    .characters = characters_.data(),
                    .blockers = blockers_.data(),
                    .vertex_count = countOf(vertices_),
                    .image_count = countOf(images_),
                    .draw_count = countOf(draws_),
                    .character_count = countOf(characters_),
                    .blocker_count = countOf(blockers_)};
    std::copy_n(glm::value_ptr(snapshot.view.viewMatrix()), 16, scene.view);
    std::copy_n(glm::value_ptr(snapshot.view.projectionMatrix(size)), 16, scene.projection);
    return scene;
}

std::vector<HostDraw> Poser::add(const stage::Instance& instance, const stage::View& view) {
    const model::Model& model = *instance.model;
    std::vector<HostDraw> twin;
    for (std::size_t index = 0; index < model.parts.size() && instance.opacity > 0; ++index) {
        const model::Part& part = model.parts[index];
        const stage::PartMarks marks = instance.marks(index);
        if (marks.hidden || model.primitiveOf(part).topology != model::Topology::Triangles) continue;
        const model::PartRules rules = rulesOf(model, part, marks.depthWrite());
        const model::Bounds bounds = instance.pose->bounds(part).transformed(instance.transform);
        HostDraw draw = addTriangles(instance, part, view);
        if (rules.role != model::MaskRole::Nothing) twin.push_back(twinOf(draw, rules));
        if (marks.blocker)
            blockers_.push_back(
                actorOf(instance, bounds, {twinOf(draw, blockerRulesOf(model, part, marks.depthWrite()))}));

        draw.cutoff = rules.depthCutoff;
        draw.opacity = instance.opacity;
        draw.blended = model.materialOf(part).alphaMode == model::AlphaMode::Blend || instance.opacity < 1;
        draw.writes_depth = rules.writesDepth;
        // The solid parts first, then the rest from back to front.
        const bool solid = !draw.blended && draw.writes_depth;
        ranked_.emplace_back(solid ? most : glm::dot(bounds.center() - view.position, view.forward()), draw);
    }
    return twin;
}

HostDraw Poser::addTriangles(const stage::Instance& instance, const model::Part& part, const stage::View& view) {
    const model::Model& model = *instance.model;
    const model::Primitive& primitive = model.primitiveOf(part);
    const model::Material& material = model.materialOf(part);
    const model::Node& node = model.nodes[part.node];
    const std::uint32_t first = countOf(vertices_);
    std::vector<glm::vec3> positions;
    for (std::size_t copy = 0; copy < node.copies(); ++copy) {
        instance.pose->positions(part, positions, copy);
        for (glm::vec3& position : positions) position = instance.transform * glm::vec4(position, 1);
        const glm::mat4 placed =
            node.instances.empty() ? instance.transform : instance.transform * node.instances[copy];
        const bool mirrored = instance.pose->mirrored(part) != (glm::determinant(placed) < 0);
        for (std::size_t start = 0; start < primitive.indices.size(); start += 3) {
            const std::uint32_t* corner = &primitive.indices[start];
            const glm::vec3& origin = positions[corner[0]];
            const glm::vec3 normal = glm::cross(positions[corner[1]] - origin, positions[corner[2]] - origin);
            const auto addSide = [&](bool reversed) {
                for (const std::uint32_t index : {corner[0], corner[reversed ? 2 : 1], corner[reversed ? 1 : 2]}) {
                    const glm::vec3 toCamera = -view.rayTo(positions[index]).direction;
                    const float facing = glm::dot(glm::normalize(reversed ? -normal : normal), toCamera);
                    vertices_.push_back(vertexOf(instance, primitive, index, positions[index], facing));
                }
            };
            addSide(mirrored);
            if (material.doubleSided) addSide(!mirrored);
        }
    }
    const model::Texture& texture = material.baseColorTexture;
    return {first, countOf(vertices_) - first, indexOf(texture ? *model.images[texture.image] : white)};
}

HostActor Poser::actorOf(const stage::Instance& instance, const model::Bounds& bounds, std::vector<HostDraw> twin) {
    // Moving a vector leaves its items where they are.
    const std::vector<HostDraw>& kept = twins_.emplace_back(std::move(twin));
    const model::Bounds box = bounds.empty() ? model::Bounds{glm::vec3(0), glm::vec3(0)} : bounds;
    const glm::vec3& tint = instance.silhouetteTint;
    return {.id = instance.id,
            .min = {box.min.x, box.min.y, box.min.z},
            .max = {box.max.x, box.max.y, box.max.z},
            .group = instance.group.c_str(),
            .opacity = instance.opacity,
            .tint = {tint.r, tint.g, tint.b},
            .overridden = instance.silhouette.has_value(),
            .selected = instance.silhouette.value_or(false),
            .occluder = instance.item.role == stage::Role::Level,
            .twin = kept.data(),
            .twin_count = countOf(kept)};
}

std::uint32_t Poser::indexOf(const model::Image& image) {
    for (std::uint32_t index = 0; index < images_.size(); ++index) {
        if (images_[index].pixels == image.pixels.data()) return index;
    }
    images_.push_back({image.width, image.height, image.pixels.data()});
    return countOf(images_) - 1;
}

}  // namespace hosts
