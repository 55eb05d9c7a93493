// The keys of a stage file, once: the reader and the writer both visit these lists, in the order that they are saved.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <string_view>
#include <type_traits>

#include "json/keys.hpp"
#include "scrim/look.hpp"
#include "stage/stage.hpp"

namespace scrim::stage::keys {

/// Both ends included.
struct Range {
    double min = 0;
    double max = 0;
};

enum class Need {
    Optional,
    /// Optional, and newer than version 1, whose files may hold anything under it. A bad value is therefore a warning,
    /// and is kept as an unknown key's is.
    Added,
    Saved,  ///< Optional, but saved even at its default.
    Required,
};

/// Past this a float no longer tells metres apart.
inline constexpr Range anyPlace{-1e7, 1e7};
inline constexpr Range anyTime{-1e6, 1e6};
inline constexpr Range anyLength{1e-6, 1e9};
inline constexpr Range share{0, 1};
inline constexpr Range density{1e-3, 1e5};

/// Each enum's spellings, in the order of its values.
inline constexpr std::array<std::string_view, 3> billboards{"none", "upright", "full"};
inline constexpr std::array<std::string_view, 3> blends{"cutout", "blended", "additive"};
inline constexpr std::array<std::string_view, 2> lightTypes{"point", "spot"};
inline constexpr std::array<std::string_view, 2> projections{"perspective", "orthographic"};
inline constexpr std::array<std::string_view, 2> framed{"viewTarget", "party"};
inline constexpr std::array<std::string_view, 3> cuts{"all", "level", "characters"};
inline constexpr std::array<std::string_view, 7> rigs{"overview", "fixed", "diorama",     "isometric",
                                                      "follow",   "gltf",  "pixelPerfect"};

template <class Visitor>
void visit(Visitor& key, std::type_identity<PathKey>) {
    key.number("time", &PathKey::time, anyTime, Need::Required);
    key.numbers("position", &PathKey::position, anyPlace, Need::Required);
    key.text("clip", &PathKey::clip, Need::Added);
}

template <class Visitor>
void visit(Visitor& key, std::type_identity<FadeKey>) {
    key.number("time", &FadeKey::time, anyTime, Need::Required);
    key.number("opacity", &FadeKey::opacity, share, Need::Required);
}

template <class Visitor>
void visit(Visitor& key, std::type_identity<Sprite>) {
    key.file("image", &Sprite::image, Need::Required);
    key.number("columns", &Sprite::columns, {1, 4096});
    key.number("rows", &Sprite::rows, {1, 4096});
    key.number("firstFrame", &Sprite::firstFrame, {0, 1 << 24});
    key.number("frameCount", &Sprite::frameCount, {0, 1 << 24});
    key.number("rate", &Sprite::rate, {0, 1000});
    key.number("pixelsPerMetre", &Sprite::pixelsPerMetre, density);
    key.numbers("pivot", &Sprite::pivot, {-100, 100});
    key.flag("flipX", &Sprite::flipX);
    key.flag("flipY", &Sprite::flipY);
    key.choice("billboard", &Sprite::billboard, billboards);
    key.choice("blend", &Sprite::blend, blends);
    key.flag("smooth", &Sprite::smooth);
    key.flag("lit", &Sprite::lit);
}

template <class Visitor>
void visit(Visitor& key, std::type_identity<Smoke>) {
    key.number("count", &Smoke::count, {1, 256});
    key.number("lifetime", &Smoke::lifetime, {0.01, 1000});
    key.numbers("velocity", &Smoke::velocity, {-1000, 1000});
    key.number("spread", &Smoke::spread, {0, 1000});
    key.number("startSize", &Smoke::startSize, {0, 1000});
    key.number("endSize", &Smoke::endSize, {0, 1000});
    key.color("color", &Smoke::color);
    key.number("opacity", &Smoke::opacity, share);
    key.flag("additive", &Smoke::additive);
}

template <class Visitor>
void visit(Visitor& key, std::type_identity<Light>) {
    key.choice("type", &Light::type, lightTypes, Need::Required);
    key.numbers("position", &Light::position, anyPlace);
    key.numbers("direction", &Light::direction, anyPlace);
    key.color("color", &Light::color);
    key.number("intensity", &Light::intensity, {0, 1e6});
    key.number("range", &Light::range, {1e-3, 1e6});
    key.number("angle", &Light::angle, {1, 90});
    key.number("softness", &Light::softness, share);
    key.flag("castsShadow", &Light::castsShadow);
}

template <class Visitor>
void visit(Visitor& key, std::type_identity<Item>, Role role) {
    key.text("name", &Item::name);
    key.file("model", &Item::model);
    key.object("sprite", &Item::sprite);
    if (role == Role::Level) key.object("smoke", &Item::smoke);
    key.numbers("position", &Item::position, anyPlace);
    key.numbers("rotation", &Item::rotation, {-1e6, 1e6});
    key.scale("scale", &Item::scale);
    key.text("clip", &Item::clip);
    key.number("clipSpeed", &Item::clipSpeed, {-100, 100});
    key.number("clipOffset", &Item::clipOffset, anyTime);
    if (role == Role::Level) {
        key.flag("blocksSilhouette", &Item::blocksSilhouette);
        key.names("blockerParts", &Item::blockerParts);
    }
    const Need ofCharactersFirst = role == Role::Level ? Need::Added : Need::Optional;
    key.text("group", &Item::group, ofCharactersFirst);
    key.flagOrNull("silhouette", &Item::silhouette, ofCharactersFirst);
    key.color("tint", &Item::tint, Need::Added);
    if (role == Role::Character) {
        key.number("opacity", &Item::opacity, share);
        key.list("fade", &Item::fade);
        key.flag("inParty", &Item::inParty, Need::Added);
    }
    key.flag("hidden", &Item::hidden);
    key.names("hiddenParts", &Item::hiddenParts);
    key.names("noDepthParts", &Item::noDepthParts);
    key.flag("modelLights", &Item::modelLights, Need::Added);
    key.lights("lights", &Item::lights);
    key.flag("facePath", &Item::facePath);
    key.flag("loopPath", &Item::loopPath);
    key.list("path", &Item::path);
}

template <class Visitor>
void visit(Visitor& key, std::type_identity<Camera>) {
    key.choice("rig", &Camera::rig, rigs);
    key.choice("frames", &Camera::frames, framed, Need::Added);
    key.text("name", &Camera::name);
    key.choice("projection", &Camera::projection, projections, Need::Saved);
    key.number("fov", &Camera::fov, {0.1, 179});
    key.number("height", &Camera::height, anyLength);
    key.numbers("position", &Camera::position, anyPlace, Need::Saved);
    key.numbers("target", &Camera::target, anyPlace, Need::Saved);
    key.number("near", &Camera::nearPlane, {-1e9, 1e9});
    key.number("far", &Camera::farPlane, anyLength);
    key.flag("follow", &Camera::follow);
    key.number("smoothing", &Camera::smoothing, {0, 60});
    key.numbers("resolution", &Camera::resolution, {1, 16384});
    key.number("pixelsPerMetre", &Camera::pixelsPerMetre, density);
}

template <class Visitor>
void visit(Visitor& key, std::type_identity<ClippingPlane>) {
    key.numbers("position", &ClippingPlane::position, anyPlace, Need::Saved);
    key.numbers("normal", &ClippingPlane::normal, anyPlace, Need::Saved);
    key.choice("cuts", &ClippingPlane::cuts, cuts);
}

template <class Visitor>
void visit(Visitor& key, std::type_identity<Stage>) {
    key.version("version");
    key.look("look", &Stage::look);
    key.list("level", &Stage::level, Role::Level);
    key.list("characters", &Stage::characters, Role::Character);
    key.text("viewTarget", &Stage::viewTarget);
    key.object("camera", &Stage::camera);
    key.object("clippingPlane", &Stage::clippingPlane);
}

/// What "{}" reads as.
template <class Object>
Object blank() {
    Object object;
    if constexpr (std::same_as<Object, Camera>) object.rig = Rig::Fixed;
    return object;
}

/// Any look but a built-in one is a file.
inline bool namesFile(std::string_view look) {
    const auto builtIns = builtInLookNames();
    const auto matches = [&](std::string_view name) { return json::sameKey(name, look); };
    return !json::trim(look).empty() && std::none_of(builtIns.begin(), builtIns.end(), matches);
}

}  // namespace scrim::stage::keys
