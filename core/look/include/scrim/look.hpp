// Looks: everything an artist tunes, and how a game loads it. Needs no OpenGL. docs/looks.md is the guide, and
// docs/look-reference.md has every range.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "scrim/character_silhouette.hpp"
#include "scrim/problem.hpp"

namespace scrim {

/// An intensity of 1 takes a white, matt surface that faces the light to white.
struct LookLighting {
    Color sunColor{0xff, 0xff, 0xff};
    float sunIntensity = 0.75F;
    float sunAzimuth = 35;    ///< Degrees. The sun stands toward +Z at 0 and toward +X at 90.
    float sunElevation = 50;  ///< Degrees above the horizon.
    float shadowStrength = 1;
    float shadowSoftness = 0.3F;
    Color skyColor{0xff, 0xff, 0xff};     ///< Ambient light from above.
    Color groundColor{0xa0, 0xa0, 0xa0};  ///< Ambient light from below.
    float skyIntensity = 0.4F;
    float ambientOcclusion = 0;
    Color zenithColor{0x6f, 0x76, 0x80};   ///< The backdrop, overhead. It lights nothing.
    Color horizonColor{0xa9, 0xae, 0xb5};  ///< The backdrop, at the horizon.
    float emissiveScale = 1;
    float localLightScale = 1;  ///< Multiplies every point and spot light.

    bool operator==(const LookLighting&) const = default;
};

/// Covers a surface by opacity * (1 - exp(-density * max(distance - start, 0))), distance along the view axis.
struct LookFog {
    Color color{0xc4, 0xd0, 0xdc};
    float density = 0.02F;  ///< Per metre.
    float start = 10;       ///< Metres.
    float opacity = 1;
    float heightFalloff = 0;  ///< Per metre: at height y above 0 the density is density * exp(-heightFalloff * y).

    bool operator==(const LookFog&) const = default;
};

enum class FocusMode { Distance, TiltShift };

struct LookDepthOfField {
    FocusMode mode = FocusMode::Distance;
    float blurRadius = 6;  ///< Logical pixels, where the blur is widest.
    /// Keeps the view target sharp, in place of `focusDistance` or `bandCenter`.
    bool followViewTarget = true;
    float focusDistance = 10;  ///< Metres along the view axis.
    float focusRange = 3;      ///< Metres that stay sharp on either side of the focus.
    float focusFalloff = 10;   ///< Metres beyond those over which the blur grows.
    float bandCenter = 0.5F;   ///< Tilt-shift: 0 is the frame's top, 1 its bottom.
    float bandHeight = 0.3F;   ///< The whole sharp band, as a share of the frame's height.
    float bandFalloff = 0.3F;  ///< The share of the height, above and below it, over which the blur grows.

    bool operator==(const LookDepthOfField&) const = default;
};

struct LookBloom {
    float intensity = 0.3F;
    float threshold = 1;  ///< Linear brightness, before exposure, at which light starts to bloom.
    float radius = 0.6F;  ///< 0 is a tight halo, 1 a wide haze.

    bool operator==(const LookBloom&) const = default;
};

enum class ToneMapping { None, PbrNeutral, Aces, Agx };

struct LookGrade {
    float exposure = 0;  ///< Stops. The one value of the grade that comes before tone mapping.
    float contrast = 1;
    float saturation = 1;
    float temperature = 0;  ///< -1 is cool, 1 warm.
    float tint = 0;         ///< -1 is green, 1 magenta.
    float vignette = 0;
    /// Three colour wheels. A hue is in degrees (0 is red, 120 green, 240 blue), an amount 0..1, and a brightness
    /// -1..1.
    float shadowsHue = 0;
    float shadowsAmount = 0;
    float shadowsBrightness = 0;
    float midtonesHue = 0;
    float midtonesAmount = 0;
    float midtonesBrightness = 0;
    float highlightsHue = 0;
    float highlightsAmount = 0;
    float highlightsBrightness = 0;

    bool operator==(const LookGrade&) const = default;
};

/// As constructed, the built-in look `neutral`. A section that is off has no value.
struct Look {
    std::string name;
    std::optional<LookCharacterSilhouette> characterSilhouette;
    LookLighting lighting;
    std::optional<LookFog> fog;
    std::optional<LookDepthOfField> depthOfField;
    std::optional<LookBloom> bloom;
    LookGrade grade;
    ToneMapping toneMapping = ToneMapping::None;
    /// Smooths edges in the finished picture.
    bool antiAliasing = false;
    /// Off, the look has no post effects, and the host calls the silhouette pass itself, before its tone mapping.
    bool postProcessing = true;

    bool operator==(const Look&) const = default;
};

/// A game's own way to read a file: its bytes, or nothing if there is none. `path` is UTF-8, with forward slashes.
using FileReader = std::function<std::optional<std::string>(const std::string& path)>;

struct LoadOptions {
    /// Deployed, a preset with an error gives its valid values, with the silhouette off.
    Mode mode = Mode::Development;
    Log log;
    /// Reads the preset and its bases. An empty one reads from disk.
    FileReader readFile;
};

/// Loads a preset with its bases, or the built-in look of that name.
Look loadLook(const std::filesystem::path& file, const LoadOptions& options = {});

/// Loads a preset from its text. `file` names it in problems, and is where a relative `base` starts from.
Look loadLookFromMemory(std::string_view json, const LoadOptions& options = {}, const std::filesystem::path& file = {});

/// "neutral", "noon", "dusk", "night" and "diorama".
std::span<const std::string_view> builtInLookNames();
std::optional<Look> builtInLook(std::string_view name);

/// Every problem with values that were set in code.
std::vector<Problem> validate(const Look& look);

/// A preset with every value and no base. Throws Error if a value is invalid.
std::string exportLook(const Look& look);

/// `from` at 0 and `to` at 1. Numbers and colours glide, a section or group that only one look has fades, and switches
/// and choices change at 0.5.
Look blendLooks(const Look& from, const Look& to, float amount);

/// A look that follows its file and its bases while the game runs.
class LiveLook {
public:
    /// Loads as loadLook() does.
    explicit LiveLook(std::filesystem::path file, LoadOptions options = {});

    /// Reads the files again, so call it a few times a second. Returns whether it took on a new look. In either mode a
    /// broken file is logged, once, and the last good look stays.
    bool reloadIfChanged();

    const Look& look() const noexcept { return look_; }

private:
    /// A path, and what reading it gave.
    using Snapshot = std::vector<std::pair<std::filesystem::path, std::optional<std::string>>>;

    std::filesystem::path file_;
    LoadOptions options_;
    Snapshot files_;
    Look look_;
};

}  // namespace scrim
