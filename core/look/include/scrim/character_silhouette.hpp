// The values of a look's "characterSilhouette" section. docs/look-reference.md has their ranges.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "scrim/problem.hpp"

namespace scrim {

/// sRGB, as "#rrggbb" spells it.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    bool operator==(const Color&) const = default;
};

/// The same colour in linear light, 0..1.
struct LinearColor {
    float red = 0;
    float green = 0;
    float blue = 0;
};
LinearColor toLinear(Color color);

enum class SilhouetteCharacters { ViewTarget, All };
enum class SilhouetteWhere { Hidden, Seen, Everywhere };
enum class SilhouetteBlend { Normal, Add, Multiply };
enum class SilhouettePattern { Solid, Checker, Stripes, Dots };

/// How one character's silhouette is drawn: every value that a group can override.
struct SilhouetteStyle {
    Color fillColor{0x3d, 0x4a, 0x8c};
    float fillOpacity = 1;
    float fillDetail = 0;
    Color outlineColor{0xff, 0xff, 0xff};
    float outlineOpacity = 1;
    int outlineWidth = 2;  ///< Logical pixels.
    float minHiddenShare = 0.25F;

    SilhouetteWhere fillWhere = SilhouetteWhere::Hidden;
    SilhouetteWhere outlineWhere = SilhouetteWhere::Hidden;
    SilhouetteBlend fillBlend = SilhouetteBlend::Normal;
    SilhouettePattern fillPattern = SilhouettePattern::Solid;
    int patternSize = 4;  ///< Logical pixels.
    Color rimColor{0xff, 0xff, 0xff};
    float rimStrength = 0;
    float rimPower = 2;
    float outlineSoftness = 0;
    float outlineIntensity = 1;
    bool mergeOutlines = false;
    float occluderGap = 0.25F;  ///< Metres.
    float holdSeconds = 0.15F;
    float fadeSeconds = 0;
    float maxDistance = 0;  ///< Metres; 0 is no limit.
    bool smoothEdges = false;

    bool operator==(const SilhouetteStyle&) const = default;
};

struct SilhouetteGroup {
    std::string name;
    /// The section's values with the group's overrides laid over them. Without one, the group is deselected.
    std::optional<SilhouetteStyle> style;
    /// 0..1; scales its characters, but for the view target and any shown by an override. No file holds it: with it,
    /// blendLooks() fades in those whom only one of the looks selects.
    float presence = 1;

    bool operator==(const SilhouetteGroup&) const = default;
};

inline constexpr std::size_t maxSilhouetteGroups = 63;

struct LookCharacterSilhouette : SilhouetteStyle {
    SilhouetteCharacters characters = SilhouetteCharacters::ViewTarget;
    std::vector<SilhouetteGroup> groups;

    bool operator==(const LookCharacterSilhouette&) const = default;
};

inline const LookCharacterSilhouette defaultCharacterSilhouette;

/// Every problem with values that were set in code. Allocates nothing when there is none.
std::vector<Problem> validate(const LookCharacterSilhouette& silhouette);

}  // namespace scrim
