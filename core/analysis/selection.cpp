#include "analysis/selection.hpp"

#include <algorithm>
#include <bit>

#include "stage/scene.hpp"

namespace scrim::analysis {

Selection selectionOf(const Look& look, const stage::Stage& stage, std::size_t character) {
    Selection selection{.id = stage::characterId(character)};
    if (!look.characterSilhouette) return selection;
    const LookCharacterSilhouette& section = *look.characterSilhouette;
    const stage::Item& item = stage.characters.at(character);

    selection.style = section;
    selection.rule = Selection::Rule::Characters;
    selection.selected = section.characters == SilhouetteCharacters::All || stage::viewTargetIndex(stage) == character;
    if (const SilhouetteGroup* group = look::findGroup(section, item.group)) {
        selection.rule = Selection::Rule::Group;
        selection.selected = group->style.has_value();
        if (group->style) {
            selection.style = *group->style;
            selection.group = group->name;
        }
    }
    if (item.silhouette) {
        selection.rule = Selection::Rule::Override;
        selection.selected = *item.silhouette;
    }
    return selection;
}

std::vector<Selection> selectedCharacters(const Look& look, const stage::Stage& stage) {
    std::vector<Selection> selected;
    for (std::size_t index = 0; index < stage.characters.size(); ++index) {
        Selection selection = selectionOf(look, stage, index);
        if (selection.selected && !stage.characters[index].hidden) selected.push_back(std::move(selection));
    }
    return selected;
}

void setForGroup(look::Preset& preset, const std::string& group, std::string_view field, look::FieldValue value) {
    const look::Section& section = look::silhouetteSection();
    const look::Key shared{&section, section.find(field), ""};
    const look::Key own{&section, shared.field, shared.field->perGroup ? group : ""};
    if (look::valueOf(preset.resolve().look, own) == value) return;
    // Only trying tells: the group's own value may come from a base, and may equal the section's.
    look::Preset tried = preset;
    tried.set(shared, value);
    preset.set(look::valueOf(tried.resolve().look, own) == value ? shared : own, value);
}

int capacityFor(const stage::Stage& stage) {
    return static_cast<int>(std::clamp<std::size_t>(std::bit_ceil(stage.characters.size()), 32, 4096));
}

bool hasFill(const SilhouetteStyle& style) {
    return style.fillOpacity > 0 || style.rimStrength > 0;
}

bool hasOutline(const SilhouetteStyle& style) {
    return style.outlineWidth > 0 && style.outlineOpacity > 0;
}

bool ignoresRail(const SilhouetteStyle& style) {
    return (hasFill(style) && style.fillWhere != SilhouetteWhere::Hidden) ||
           (hasOutline(style) && style.outlineWhere != SilhouetteWhere::Hidden);
}

}  // namespace scrim::analysis
