// A stage file as a plain value. Metres, seconds, degrees, Y up. docs/stages.md gives the format.
#pragma once

#include <cstddef>
#include <filesystem>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "json/comments.hpp"

namespace scrim::stage {

/// Keys that this build does not know, each with its value as JSON text. Saving writes them back.
using UnknownKeys = std::vector<std::pair<std::string, std::string>>;

struct PathKey {
    float time = 0;
    glm::vec3 position{0};
    std::string clip;  ///< Plays from this key on; empty leaves the one that is playing.
    UnknownKeys unknown;
    json::CommentTree comments;

    bool operator==(const PathKey&) const = default;
};

struct FadeKey {
    float time = 0;
    float opacity = 1;
    UnknownKeys unknown;
    json::CommentTree comments;

    bool operator==(const FadeKey&) const = default;
};

enum class Billboard {
    None,     ///< Faces +Z, turned by the item's rotation.
    Upright,  ///< Turns about Y to face the camera.
    Full,     ///< Lies parallel to the screen.
};

/// Only cut-out sprites take a twin or hide anything.
enum class Blend { Cutout, Blended, Additive };

/// A sheet of equal frames, numbered from 0 along the rows from the top left.
struct Sprite {
    std::filesystem::path image;
    int columns = 1;
    int rows = 1;
    int firstFrame = 0;
    int frameCount = 0;  ///< 0 plays to the end of the sheet.
    float rate = 8;      ///< Frames a second.
    float pixelsPerMetre = 16;
    glm::vec2 pivot{0.5f, 0};  ///< The point of a frame at the item's position, 0..1 from its lower left.
    bool flipX = false;
    bool flipY = false;
    Billboard billboard = Billboard::None;
    Blend blend = Blend::Cutout;
    bool smooth = false;  ///< Filters the texels, which pixel art does not want.
    bool lit = false;
    UnknownKeys unknown;

    bool operator==(const Sprite&) const = default;
};

/// A column of soft puffs that has always been rising.
struct Smoke {
    int count = 16;
    float lifetime = 4;
    glm::vec3 velocity{0.1f, 0.6f, 0};  ///< Metres a second.
    float spread = 0.4f;                ///< How far a puff strays in its life.
    float startSize = 0.4f;
    float endSize = 1.6f;
    glm::vec3 color{1};  ///< sRGB, 0..1.
    float opacity = 0.5f;
    bool additive = false;
    UnknownKeys unknown;

    bool operator==(const Smoke&) const = default;
};

enum class LightType { Point, Spot };

/// It rides on an item: its position and direction are in the item's own space.
struct Light {
    LightType type = LightType::Point;
    glm::vec3 position{0};
    glm::vec3 direction{0, -1, 0};  ///< A spot's.
    glm::vec3 color{1};             ///< sRGB, 0..1.
    float intensity = 4;            ///< 1 takes a white, matt surface that faces it at 1 m to white.
    float range = 8;
    float angle = 45;        ///< From a spot's axis to its edge.
    float softness = 0.25f;  ///< The share of that angle over which it fades.
    bool castsShadow = true;
    UnknownKeys unknown;
    json::CommentTree comments;

    bool operator==(const Light&) const = default;
};

/// A piece of the level, or a character. It is one of a model, a sprite and smoke, or in the level nothing but lights.
struct Item {
    std::string name;             ///< May be empty: see displayName().
    std::filesystem::path model;  ///< Absolute in memory, as every path here is.
    std::optional<Sprite> sprite;
    std::optional<Smoke> smoke;

    glm::vec3 position{0};
    glm::vec3 rotation{0};  ///< About the world's X, then Y, then Z.
    glm::vec3 scale{1};
    std::vector<PathKey> path;  ///< In order of time; in place of `position`.
    bool facePath = false;
    bool loopPath = false;

    std::string clip;
    float clipSpeed = 1;
    float clipOffset = 0;  ///< Seconds into the clip, or the sprite's frames, at time 0.

    bool hidden = false;
    bool blocksSilhouette = false;
    /// Names of parts, nodes, meshes or materials, as Model::findParts() reads them.
    std::vector<std::string> hiddenParts;
    std::vector<std::string> blockerParts;
    std::vector<std::string> noDepthParts;

    // A piece of the level that these select shows a silhouette, and goes on hiding. Smoke shows none.
    std::string group;
    std::optional<bool> silhouette;  ///< Nothing follows the look.
    glm::vec3 tint{1};               ///< sRGB, 0..1; multiplies its fill, rim and outline in linear light.

    // Characters only.
    float opacity = 1;
    std::vector<FadeKey> fade;  ///< In order of time; multiplies `opacity`.
    bool inParty = true;

    std::vector<Light> lights;
    bool modelLights = true;  ///< Whether those in its model's file shine.

    UnknownKeys unknown;
    json::CommentTree comments;

    bool operator==(const Item&) const = default;
};

enum class Projection { Perspective, Orthographic };

enum class Rig {
    Overview,      ///< Frames the characters, or with none the level: what a stage without a camera gets.
    Fixed,         ///< At `position`, looking at `target`.
    Diorama,       ///< Keeps the angle and distance from `target` to `position`, and follows the view target.
    Isometric,     ///< Orthographic, down the diagonal of a cube that is nearest that angle.
    Follow,        ///< Behind the view target, at that distance and pitch; pulls in ahead of walls.
    Gltf,          ///< One of the level's own cameras.
    PixelPerfect,  ///< Orthographic, at the art's resolution, snapped to its texels and scaled by a whole number.
};

enum class Framed {
    ViewTarget,  ///< If the rig follows.
    Party,       ///< The view goes with their middle, and draws back to hold them all.
};

struct Camera {
    Rig rig = Rig::Overview;
    Projection projection = Projection::Perspective;
    float fov = 40;    ///< Vertical.
    float height = 8;  ///< Of an orthographic view.
    glm::vec3 position{9, 9, 9};
    glm::vec3 target{0};
    float nearPlane = 0.1f;
    float farPlane = 1000;
    bool follow = true;               ///< Whether the isometric and pixel-perfect rigs move with the view target.
    float smoothing = 0.6f;           ///< Seconds over which a rig that follows averages the view target's motion.
    std::string name;                 ///< Of the glTF camera; empty takes the first.
    glm::ivec2 resolution{320, 180};  ///< The least that a pixel-perfect view shows, in art pixels.
    float pixelsPerMetre = 16;
    Framed frames = Framed::ViewTarget;
    UnknownKeys unknown;

    bool operator==(const Camera&) const = default;
};

enum class Clipped { All, Level, Characters };

/// Cuts away what lies on the side that `normal` points to.
struct ClippingPlane {
    glm::vec3 position{0};
    glm::vec3 normal{0, 1, 0};
    Clipped cuts = Clipped::All;
    UnknownKeys unknown;

    bool operator==(const ClippingPlane&) const = default;
};

enum class Role { Level, Character };

/// An item's place in a stage.
struct ItemRef {
    Role role = Role::Level;
    std::size_t index = 0;

    bool operator==(const ItemRef&) const = default;
};

struct Stage {
    std::string look;  ///< A built-in look's name, an absolute path in UTF-8, or empty.
    std::vector<Item> level;
    std::vector<Item> characters;
    std::string viewTarget;  ///< A character's displayName(); empty takes the first.
    Camera camera;
    std::optional<ClippingPlane> clippingPlane;
    UnknownKeys unknown;
    /// The file's, but for those of the entries of its lists: an item or a key carries its own wherever it goes.
    json::CommentTree comments;

    std::vector<Item>& items(Role role) { return role == Role::Level ? level : characters; }
    const std::vector<Item>& items(Role role) const { return role == Role::Level ? level : characters; }
    bool has(ItemRef item) const { return item.index < items(item.role).size(); }
    Item& operator[](ItemRef item) { return items(item.role).at(item.index); }
    const Item& operator[](ItemRef item) const { return items(item.role).at(item.index); }

    bool operator==(const Stage&) const = default;
};

/// How many frames it plays.
int framesOf(const Sprite& sprite);
/// By its projection, or because its rig has no other.
bool isOrthographic(const Camera& camera);
/// Never for the rigs that have no angle of their own.
bool framesParty(const Camera& camera);
/// Alone, or with the party.
bool followsViewTarget(const Camera& camera);

/// Whether it is nothing but its lights.
bool isBareLight(const Item& item);
/// Whether it is a model or a sprite, and so can hide, block and show a silhouette.
bool hasBody(const Item& item);
/// Whether it names a clip, itself or on a key of its path.
bool playsClips(const Item& item);
/// The model or the sprite's image; empty for smoke and a bare light.
const std::filesystem::path& fileOf(const Item& item);
/// Item::tint in linear light. White stays exactly 1.
glm::vec3 linearTint(const Item& item);
/// Its name, else its file's stem.
std::string displayName(const Item& item);
/// Into `characters`; nothing if there are none, or none of that name.
std::optional<std::size_t> viewTargetIndex(const Stage& stage);
/// `wanted`, or "wanted 2" and so on: a name that no item of that role has.
std::string unusedName(const Stage& stage, Role role, std::string_view wanted);

/// Appends the item under a name of its own.
ItemRef addItem(Stage& stage, Role role, Item item);
/// The same for many, in time that grows with their number alone.
std::vector<ItemRef> addItems(Stage& stage, Role role, std::vector<Item> items);
/// These two keep `viewTarget` right.
void removeItem(Stage& stage, ItemRef item);
void renameItem(Stage& stage, ItemRef item, std::string_view name);

}  // namespace scrim::stage
