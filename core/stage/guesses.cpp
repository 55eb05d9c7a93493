// What a model that arrives with no stage is likely to be: its role, its scale and its clips.
#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "stage/arrange.hpp"
#include "stage/ground.hpp"

namespace scrim::stage {
namespace {

float largestOf(const glm::vec3& size) {
    return std::max({size.x, size.y, size.z});
}

float twoDigits(float value) {
    const double unit = std::pow(10.0, std::floor(std::log10(value)) - 1);
    return static_cast<float>(std::round(value / unit) * unit);
}

std::optional<float> characterFit(const glm::vec3& size) {
    const float largest = largestOf(size);
    if (largest >= 0.25f && largest <= 3) return std::nullopt;
    // A change of unit keeps the size that the artist meant.
    for (const float unit : {0.001f, 0.01f, 100.0f}) {
        if (largest * unit >= 0.8f && largest * unit <= 3) return unit;
    }
    return twoDigits(std::min(1.8f / size.y, 2.8f / largest));
}

/// Pixel art is the size that its texels give it, and a sheet is wide until its grid is set. A painting is neither.
std::optional<float> spriteFit(const glm::vec3& size, const Camera& camera) {
    const glm::vec2 most =
        camera.rig == Rig::PixelPerfect ? glm::vec2(camera.resolution) / camera.pixelsPerMetre : glm::vec2(16, 4);
    if (size.x <= most.x && size.y <= most.y) return std::nullopt;
    return twoDigits(std::min(std::min(1.8f, most.y / 2) / size.y, most.x / 2 / size.x));
}

std::optional<float> levelFit(const glm::vec3& size) {
    const float largest = largestOf(size);
    if (largest < 2) return twoDigits(std::min(20 / largest, 7 / size.y));
    // Land can be kilometres wide, but is then flat. What is hundreds of units tall as well is a building.
    if (size.y < 200 || (size.y < 0.1f * largest && largest < 10000)) return std::nullopt;
    for (const float unit : {0.01f, 0.001f}) {
        if (size.y * unit < 60) return unit;
    }
    return twoDigits(30 / size.y);
}

/// The clip with the shortest name that holds the first of `words` that any does: "Walk", not "Walk_Backwards".
std::string clipAbout(const model::Model& model, std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words) {
        const std::string* best = nullptr;
        for (const model::Clip& clip : model.clips) {
            const auto found = std::search(clip.name.begin(), clip.name.end(), word.begin(), word.end(),
                                           [](char letter, char lower) { return (letter | 0x20) == lower; });
            const bool isPose = clip.duration <= 0;
            if (found != clip.name.end() && !isPose && (!best || clip.name.size() < best->size())) best = &clip.name;
        }
        if (best) return *best;
    }
    return {};
}

}  // namespace

Role guessRole(const model::Model& model) {
    const glm::vec3 size = model.bounds.size();
    // A skeleton makes a character, unless it is only a flag or a bird in something far larger.
    const model::Pose rest(model);
    model::Bounds skeleton;
    for (const model::Skin& skin : model.skins) {
        for (const int joint : skin.joints) skeleton.add(glm::vec3(rest.nodeMatrix(joint)[3]));
    }
    for (const model::Part& part : model.parts) {
        if (part.skin != model::none) skeleton.add(rest.bounds(part));
    }
    if (largestOf(skeleton.size()) > 0.4f * largestOf(size)) return Role::Character;
    const bool upright = size.y >= 0.5f * std::max(size.x, size.z);
    return upright && largestOf(size) <= 3 ? Role::Character : Role::Level;
}

std::optional<float> fitFactor(const glm::vec3& size, Role role) {
    // Past these the scale itself would be out of a stage's range.
    if (!(largestOf(size) > 1e-4f && largestOf(size) < 1e6f)) return std::nullopt;
    return role == Role::Character ? characterFit(size) : levelFit(size);
}

std::optional<float> fitFactor(const Scene& scene, ItemRef item) {
    if (!scene.assetOf(item) || !hasBody(scene.stage()[item])) return std::nullopt;
    const glm::vec3 size = scene.sizeOf(item);
    if (scene.stage()[item].sprite) {
        return item.role == Role::Character ? spriteFit(size, scene.stage().camera) : std::nullopt;
    }
    const std::optional<float> factor = fitFactor(size, item.role);
    const std::optional<Instance> instance = scene.instanceAtRest(item, 0);
    if (item.role == Role::Character || !factor || !instance) return factor;
    if (*factor > 1) {
        // A crate among houses is no miniature.
        for (ItemRef other{Role::Level, 0}; scene.stage().has(other); ++other.index) {
            const std::optional<Instance> piece = scene.instanceAtRest(other, 0);
            if (piece && !piece->sprite && largestOf(piece->bounds.size()) >= 2 && largestOf(size) > 0.1f)
                return std::nullopt;
        }
        return factor;
    }
    // Land, or a sky that is one mesh with the rest, makes the box huge, but not what is built within it.
    const model::Bounds built = coreBounds(sampleDetail({*instance}, 256), 0.15f);
    return built.empty() || largestOf(built.size()) > 150 ? factor : std::nullopt;
}

std::string idleClip(const model::Model& model) {
    const std::string idle = clipAbout(model, {"idle", "stand", "survey", "breath", "rest", "wait"});
    return idle.empty() && model.clips.size() == 1 ? model.clips.front().name : idle;
}

std::string walkClip(const model::Model& model) {
    return clipAbout(model, {"walk", "jog", "run"});
}

float walkSpeed(const model::Model& model, float height) {
    const bool runs = clipAbout(model, {"walk"}).empty() && !walkClip(model).empty();
    return height * (runs ? 1.4f : 0.65f);
}

}  // namespace scrim::stage
