#include "silhouette/selection.hpp"

#include "look/fields.hpp"

namespace scrim::silhouette {

Selection select(const std::optional<LookCharacterSilhouette>& section, const Character& character, bool isViewTarget) {
    if (!section) return {};
    Selection selection{
        .selected = isViewTarget || (section->characters == SilhouetteCharacters::All && !character.occluder),
        .rule = Selection::Rule::Characters,
        .group = character.group.empty() ? nullptr : look::findGroup(*section, character.group),
        .style = &*section};
    if (const SilhouetteGroup* group = selection.group) {
        if (group->style) selection.style = &*group->style;
        if (!isViewTarget && !character.silhouette) selection.presence = group->presence;
        selection.rule = Selection::Rule::Group;
        selection.selected = group->style && selection.presence > 0;
    }
    if (character.silhouette) {
        selection.rule = Selection::Rule::Override;
        selection.selected = *character.silhouette;
    }
    return selection;
}

bool hasFill(const SilhouetteStyle& style) {
    return style.fillOpacity > 0 || style.rimStrength > 0;
}

bool hasOutline(const SilhouetteStyle& style) {
    return style.outlineWidth > 0 && style.outlineOpacity > 0;
}

bool drawsWhere(const SilhouetteStyle& style, SilhouetteWhere where) {
    return (hasFill(style) && style.fillWhere == where) || (hasOutline(style) && style.outlineWhere == where);
}

bool ignoresRail(const SilhouetteStyle& style) {
    return drawsWhere(style, SilhouetteWhere::Seen) || drawsWhere(style, SilhouetteWhere::Everywhere);
}

}  // namespace scrim::silhouette
