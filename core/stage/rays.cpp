#include "stage/rays.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "model/rules.hpp"
#include "stage/bvh.hpp"
#include "stage/motion.hpp"

namespace scrim::stage {
namespace {

int texelAt(float coordinate, int size, model::Wrap mode) {
    double share = coordinate;
    if (mode == model::Wrap::Repeat) share = wrap(share, 1);
    if (mode == model::Wrap::MirroredRepeat) share = 1 - std::abs(wrap(share, 2) - 1);
    return share > 0 ? static_cast<int>(std::min(share * size, size - 1.0)) : 0;
}

float alphaAt(const Instance& instance, const TriangleHit& hit) {
    const model::Part& part = instance.model->parts[hit.part];
    const model::Primitive& primitive = instance.model->primitiveOf(part);
    const model::Material& material = instance.model->materialOf(part);
    const auto interpolated = [&](const auto& values) {
        const std::uint32_t* corners = &primitive.indices[3 * std::size_t{hit.triangle}];
        return values[corners[0]] * hit.weights.x + values[corners[1]] * hit.weights.y +
               values[corners[2]] * hit.weights.z;
    };
    float alpha = material.baseColor.a * instance.tint.a;
    if (!primitive.colors.empty()) alpha *= interpolated(primitive.colors).a;
    const model::Texture& texture = material.baseColorTexture;
    if (!texture || primitive.uvs[texture.uvSet].empty()) return alpha;

    const glm::vec4& window = instance.uvWindow;
    const glm::vec2 inWindow =
        glm::vec2(window) + interpolated(primitive.uvs[texture.uvSet]) * glm::vec2(window.z, window.w);
    const glm::vec2 uv = texture.transform * glm::vec3(inWindow, 1);
    const model::Image& image = *instance.model->images[texture.image];
    const std::size_t row = texelAt(uv.y, image.height, texture.sampler.wrapV);
    const std::size_t column = texelAt(uv.x, image.width, texture.sampler.wrapU);
    return alpha * static_cast<float>(image.pixels[(row * image.width + column) * 4 + 3]) / 255;
}

bool counts(const Instance& instance, const TriangleHit& hit, Surfaces surfaces) {
    const PartMarks marks = instance.marks(hit.part);
    const model::Part& part = instance.model->parts[hit.part];
    const model::Material& material = instance.model->materialOf(part);
    if (marks.hidden || (hit.backFace && !material.doubleSided && surfaces != Surfaces::Solid)) return false;
    if (surfaces != Surfaces::Visible && instance.backdrop(hit.part) == model::Backdrop::Sky) return false;
    const model::PartRules rules = model::rulesOf(*instance.model, part, marks.depthWrite());
    if (surfaces != Surfaces::Visible && !rules.writesDepth) return false;
    float cutoff = rules.depthCutoff;
    if (surfaces == Surfaces::Visible && material.alphaMode != model::AlphaMode::Opaque) {
        constexpr float faint = 0.1f;
        cutoff = material.alphaMode == model::AlphaMode::Mask ? material.alphaCutoff : faint;
    }
    return cutoff <= 0 || alphaAt(instance, hit) >= cutoff;
}

/// The nearest hit so far on one ray.
struct Search {
    Ray ray;
    Surfaces surfaces = Surfaces::Visible;
    float reach = unlimited;
    std::optional<Hit> nearest;

    void trace(const Instance& instance, const glm::mat4& toModel, const Bvh& bvh) {
        const auto meet = [&](const TriangleHit& hit) {
            const glm::vec3 position = ray.at(hit.distance);
            if (glm::dot(instance.clipPlane, glm::vec4(position, 1)) < 0 || !counts(instance, hit, surfaces)) return;
            // In doubles, since the area of a tiny triangle can underflow when it is squared.
            const glm::vec3 normal = glm::normalize(glm::dvec3(hit.normal * glm::mat3(toModel)));
            reach = hit.distance;
            nearest = {hit.distance,
                       position,
                       glm::dot(normal, ray.direction) > 0 ? -normal : normal,
                       hit.backFace && !instance.model->materialOf(instance.model->parts[hit.part]).doubleSided,
                       instance.item,
                       hit.part};
        };
        bvh.trace(LocalRay(ray.origin, ray.direction).transformed(toModel), reach, std::cref(meet));
    }
};

}  // namespace

std::optional<Hit> castRay(const Scene& scene, std::span<const Instance> instances, const Ray& ray, Surfaces surfaces,
                           float maxDistance) {
    Search search{ray, surfaces, maxDistance};
    const LocalRay world(ray.origin, ray.direction);
    for (const Instance& instance : instances) {
        const glm::vec3 slack(1e-4f * glm::length(instance.bounds.size()));
        const model::Bounds box{instance.bounds.min - slack, instance.bounds.max + slack};
        if (instance.bounds.empty() || world.entry(box, search.reach) == LocalRay::missed) continue;
        const Asset* asset = scene.assetOf(instance.item);
        if (asset && instance.pose.get() == &asset->restPose()) {
            search.trace(instance, glm::inverse(instance.transform), asset->bvh());
        } else {
            search.trace(instance, glm::inverse(instance.transform), Bvh(*instance.pose));
        }
    }
    return search.nearest;
}

LevelRays::LevelRays(const Scene& scene, double time, std::optional<ItemRef> except) : scene_(&scene) {
    std::vector<model::Bounds> boxes;
    for (ItemRef item{Role::Level, 0}; scene.stage().has(item); ++item.index) {
        std::optional<Instance> instance = item == except ? std::nullopt : scene.instanceAtRest(item, time);
        if (!instance) continue;
        bounds_.add(instance->nearBounds);
        boxes.push_back(instance->bounds);
        toModel_.push_back(glm::inverse(instance->transform));
        instances_.push_back(std::move(*instance));
    }
    tree_ = BoxTree(boxes);
}

std::optional<Hit> LevelRays::cast(const Ray& ray, Surfaces surfaces, float maxDistance) const {
    Search search{ray, surfaces, maxDistance};
    tree_.trace({ray.origin, ray.direction}, search.reach, [&](std::uint32_t index) {
        search.trace(instances_[index], toModel_[index], scene_->assetOf(instances_[index].item)->bvh());
    });
    return search.nearest;
}

}  // namespace scrim::stage
