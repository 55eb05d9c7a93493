#include "analysis/selection.hpp"

#include "stage/scene.hpp"

namespace scrim::analysis {

Selection selectionOf(const Look& look, const stage::Stage& stage, std::size_t character) {
    const stage::Item& item = stage.characters.at(character);
    const silhouette::Selection found =
        silhouette::select(look.characterSilhouette, {.group = item.group, .silhouette = item.silhouette},
                           stage::viewTargetIndex(stage) == character);
    return {stage::characterId(character), found.selected, found.rule, found.style ? *found.style : SilhouetteStyle{},
            found.group && found.group->style ? found.group->name : ""};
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

}  // namespace scrim::analysis
