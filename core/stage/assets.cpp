#include "stage/assets.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <set>

#include "stage/bvh.hpp"

namespace scrim::stage {
namespace {

/// White, with an alpha that falls off to a slightly lumpy edge.
model::Image puffImage() {
    constexpr int side = 64;
    model::Image image{side, side, std::vector<std::uint8_t>(side * side * 4, 255)};
    for (int texel = 0; texel < side * side; ++texel) {
        const glm::vec2 point = (glm::vec2(glm::ivec2(texel % side, texel / side)) + 0.5f) * (2.0f / side) - 1.0f;
        const float angle = std::atan2(point.y, point.x);
        const float edge = 0.88f + 0.06f * std::sin(3 * angle + 1) + 0.04f * std::sin(5 * angle);
        const float alpha = 1 - glm::smoothstep(0.15f, edge, glm::length(point));
        image.pixels[texel * 4 + 3] = static_cast<std::uint8_t>(std::lround(alpha * 255));
    }
    return image;
}

model::Material quadMaterial(const AssetKey& key) {
    model::Material material{.name = "sprite", .metallic = 0, .doubleSided = true, .unlit = !key.lit};
    material.alphaMode = key.blend == Blend::Cutout ? model::AlphaMode::Mask : model::AlphaMode::Blend;
    if (key.blend != Blend::Cutout) material.depthWrite = false;
    const model::Filter filter = key.smooth ? model::Filter::Linear : model::Filter::Nearest;
    material.baseColorTexture.image = 0;
    material.baseColorTexture.sampler = {model::Wrap::ClampToEdge, model::Wrap::ClampToEdge, filter, filter,
                                         key.smooth ? model::Mipmaps::Linear : model::Mipmaps::None};
    return material;
}

model::Model quadModel(const AssetKey& key) {
    const bool smoke = key.kind == AssetKey::Kind::Smoke;
    model::Primitive quad;
    quad.indices = {0, 1, 2, 0, 2, 3};
    quad.positions = {{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}};
    // Smoke leans its normal to the sky, so that its light hardly changes as the camera goes round it.
    quad.normals.assign(4, smoke ? glm::vec3(0, 0.96f, 0.28f) : glm::vec3(0, 0, 1));
    quad.uvs = {{{0, 1}, {1, 1}, {1, 0}, {0, 0}}};
    quad.bounds = {{0, 0, 0}, {1, 1, 0}};

    model::Model model;
    model.file = key.file;
    if (!smoke) model.dependencies = {key.file};
    model.bounds = quad.bounds;
    model.images.push_back(smoke ? model::shareImage(puffImage()) : model::loadSharedImage(key.file));
    model.materials.push_back(quadMaterial(key));
    model.meshes.push_back({.name = "sprite", .primitives = {std::move(quad)}});
    model.nodes.push_back({.name = "sprite", .mesh = 0});
    model.parts.push_back({.name = "sprite"});
    return model;
}

}  // namespace

AssetKey keyOf(const Item& item) {
    if (item.sprite) {
        return {AssetKey::Kind::Sprite, item.sprite->image, item.sprite->blend, item.sprite->smooth, item.sprite->lit};
    }
    if (item.smoke) return {AssetKey::Kind::Smoke, {}, Blend::Blended, true, !item.smoke->additive};
    return {isBareLight(item) ? AssetKey::Kind::BareLight : AssetKey::Kind::Model, item.model};
}

Asset::Asset(model::Model model) : model_(std::move(model)), restPose_(model_) {}

Asset::~Asset() = default;

const Bvh& Asset::bvh() const {
    std::call_once(bvhBuilt_, [this] { bvh_ = std::make_unique<const Bvh>(restPose_); });
    return *bvh_;
}

const model::Travel& Asset::travel(int clip) const {
    const std::scoped_lock lock(travelsMutex_);
    return travels_.try_emplace(clip, model_, clip).first->second;
}

std::shared_ptr<const Asset> loadAsset(const AssetKey& key, const model::LoadOptions& options) {
    if (key.kind == AssetKey::Kind::BareLight) return std::make_shared<const Asset>(model::Model());
    return std::make_shared<const Asset>(key.kind == AssetKey::Kind::Model ? model::loadModel(key.file, options)
                                                                           : quadModel(key));
}

std::vector<AssetKey> assetKeys(const Stage& stage) {
    std::set<AssetKey> seen;
    std::vector<AssetKey> keys;
    for (const Role role : {Role::Level, Role::Character}) {
        for (const Item& item : stage.items(role)) {
            if (const auto [key, isNew] = seen.insert(keyOf(item)); isNew) keys.push_back(*key);
        }
    }
    return keys;
}

Assets loadAssets(const Stage& stage, Assets loaded) {
    std::vector<Problem> problems;
    for (const AssetKey& key : assetKeys(stage)) {
        try {
            if (!loaded.contains(key)) loaded.emplace(key, loadAsset(key));
        } catch (const Error& error) {
            problems.insert(problems.end(), error.problems().begin(), error.problems().end());
        }
    }
    if (!problems.empty()) throw Error(std::move(problems));
    return loaded;
}

}  // namespace scrim::stage
