#include "analysis/likeness.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <map>

#include "analysis/selection.hpp"
#include "look/fields.hpp"

namespace scrim::analysis {
namespace {

constexpr float middleGrey = 0.18F;
/// In Oklab: about six times the least difference that shows side by side, as these are small, apart and moving.
constexpr float tellingDistance = 0.12F;
/// Lightness says little, since it changes with the character's texture and with whatever shows through.
constexpr float lightnessWeight = 0.4F;
/// Logical pixels. Anything finer is lost at a glance, above all on a phone.
constexpr int tellingSize = 2;

/// The mean of (1 - |N.V|)^power over the disc of a sphere.
float meanRim(float power) {
    return 2 / ((power + 1) * (power + 2));
}

/// Both in Oklab.
bool differ(glm::vec3 one, glm::vec3 other) {
    return glm::length((one - other) * glm::vec3(lightnessWeight, 1, 1)) >= tellingDistance;
}

SilhouettePattern visiblePattern(const SilhouetteStyle& style) {
    return style.fillOpacity >= 0.25F && style.patternSize >= tellingSize ? style.fillPattern
                                                                          : SilhouettePattern::Solid;
}

bool hasBoldOutline(const SilhouetteStyle& style) {
    return hasOutline(style) && style.outlineWidth >= tellingSize;
}

const SilhouetteStyle& styleNamed(const LookCharacterSilhouette& section, const std::string& name) {
    const SilhouetteGroup* group = look::findGroup(section, name);
    return group != nullptr && group->style ? *group->style : static_cast<const SilhouetteStyle&>(section);
}

/// A style as its members wear it: in Oklab, for each vision and each tint.
struct Uniform {
    Uniform(const Look& look, const SilhouetteStyle& worn, const std::vector<glm::vec3>& tints) : style(worn) {
        for (const ColorVision vision : allVisions) {
            for (const glm::vec3& tint : tints) {
                const Appearance appearance = appearanceOf(look, style, vision, tint);
                appearances[vision].push_back({toOklab(appearance.fill), toOklab(appearance.outline)});
            }
        }
    }

    /// Whether any member of this could be taken for any of that.
    bool isLike(const Uniform& other, ColorVision vision) const {
        if (visiblePattern(style) != visiblePattern(other.style)) return false;
        // Without a fill the outline is all there is to go by, however thin.
        const bool outlinesTell =
            hasBoldOutline(style) || hasBoldOutline(other.style) || (!hasFill(style) && !hasFill(other.style));
        for (const Appearance& first : appearances.at(vision)) {
            for (const Appearance& second : other.appearances.at(vision)) {
                if (!differ(first.fill, second.fill) && !(outlinesTell && differ(first.outline, second.outline)))
                    return true;
            }
        }
        return false;
    }

    SilhouetteStyle style;
    std::map<ColorVision, std::vector<Appearance>> appearances;
};

/// Each once; white for a group that has nobody on the stage.
std::vector<glm::vec3> tintsOf(const std::string& group, const std::vector<Selection>& selected,
                               const stage::Stage& stage) {
    std::vector<glm::vec3> tints;
    for (const Selection& each : selected) {
        if (each.group != group) continue;
        const glm::vec3 tint = stage::linearTint(stage[stage::itemOf(each.id)]);
        if (std::find(tints.begin(), tints.end(), tint) == tints.end()) tints.push_back(tint);
    }
    if (tints.empty()) tints.emplace_back(1);
    return tints;
}

}  // namespace

Appearance appearanceOf(const Look& look, const SilhouetteStyle& style, ColorVision vision, glm::vec3 tint) {
    const glm::vec3 under(middleGrey);
    glm::vec3 paint = render::linearColor(style.fillColor) * tint;
    if (style.fillBlend == SilhouetteBlend::Add) paint += under;
    if (style.fillBlend == SilhouetteBlend::Multiply) paint *= under;
    const glm::vec3 fill = glm::mix(under, paint, style.fillOpacity) +
                           render::linearColor(style.rimColor) * tint * style.rimStrength * meanRim(style.rimPower);
    const glm::vec3 outline = glm::mix(under, render::linearColor(style.outlineColor) * tint * style.outlineIntensity,
                                       hasOutline(style) ? style.outlineOpacity : 0);
    return {render::simulate(vision, render::finalColor(look, fill)),
            render::simulate(vision, render::finalColor(look, outline))};
}

bool areAlike(const Look& look, const SilhouetteStyle& one, const SilhouetteStyle& other, ColorVision vision) {
    const std::vector<glm::vec3> untinted{glm::vec3(1)};
    return Uniform(look, one, untinted).isLike(Uniform(look, other, untinted), vision);
}

std::vector<AlikePair> findAlikeGroups(const Look& look, const stage::Stage& stage) {
    if (!look.characterSilhouette) return {};
    const LookCharacterSilhouette& section = *look.characterSilhouette;
    const std::vector<Selection> selected = selectedCharacters(look, stage);
    std::vector<std::string> names;
    if (std::any_of(selected.begin(), selected.end(), [](const Selection& each) { return each.group.empty(); })) {
        names.emplace_back();
    }
    for (const SilhouetteGroup& group : section.groups) {
        if (group.style) names.push_back(group.name);
    }

    std::map<std::string, Uniform> uniforms;
    for (const std::string& name : names)
        uniforms.try_emplace(name, look, styleNamed(section, name), tintsOf(name, selected, stage));

    std::vector<AlikePair> pairs;
    for (auto first = names.begin(); first != names.end(); ++first) {
        for (auto second = first + 1; second != names.end(); ++second) {
            AlikePair pair{*first, *second, {}};
            for (const ColorVision vision : allVisions) {
                if (uniforms.at(*first).isLike(uniforms.at(*second), vision)) pair.visions.push_back(vision);
            }
            // A group may be listed only to select it, in the look's own style.
            if (pair.visions.empty() || (first->empty() && pair.visions.front() == ColorVision::Normal)) continue;
            pairs.push_back(std::move(pair));
        }
    }
    return pairs;
}

std::string describe(const AlikePair& pair) {
    const std::string who = pair.first.empty() ? fmt::format("\"{}\" and the characters without a group", pair.second)
                                               : fmt::format("\"{}\" and \"{}\"", pair.first, pair.second);
    if (pair.visions.front() == ColorVision::Normal) return who + " look alike, even with normal vision.";
    std::string visions;
    for (std::size_t index = 0; index < pair.visions.size(); ++index) {
        if (index > 0) visions += index + 1 == pair.visions.size() ? " and " : ", ";
        visions += nameOf(pair.visions[index]);
    }
    return fmt::format("{} look alike with {} vision.", who, visions);
}

std::optional<SilhouetteStyle> patternRemedy(const Look& look, const AlikePair& pair) {
    if (!look.characterSilhouette) return std::nullopt;
    const LookCharacterSilhouette& section = *look.characterSilhouette;
    const auto confusable = [&](const SilhouetteStyle& one, const SilhouetteStyle& other) {
        return std::any_of(allVisions.begin(), allVisions.end(),
                           [&](ColorVision vision) { return areAlike(look, one, other, vision); });
    };
    std::optional<SilhouetteStyle> best;
    std::ptrdiff_t fewest = 0;
    for (const SilhouettePattern pattern :
         {SilhouettePattern::Stripes, SilhouettePattern::Dots, SilhouettePattern::Checker}) {
        SilhouetteStyle style = styleNamed(section, pair.second);
        style.fillPattern = pattern;
        style.patternSize = std::max(style.patternSize, tellingSize);
        // The colours may be alike by a tint alone, so it is the patterns that must differ.
        if (visiblePattern(style) == visiblePattern(styleNamed(section, pair.first))) continue;
        const auto others =
            std::count_if(section.groups.begin(), section.groups.end(), [&](const SilhouetteGroup& group) {
                return group.style && group.name != pair.second && confusable(style, *group.style);
            });
        if (best && others >= fewest) continue;
        best = style;
        fewest = others;
    }
    return best;
}

}  // namespace scrim::analysis
