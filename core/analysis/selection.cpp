#include "analysis/selection.hpp"

namespace scrim::analysis {

namespace {

silhouette::Selection selectItem(const Look& look, const stage::Stage& stage, stage::ItemRef reference) {
    const stage::Item& item = stage[reference];
    const bool isLevel = reference.role == stage::Role::Level;
    return silhouette::select(
        look.characterSilhouette,
        {.group = item.group, .silhouette = stage::hasBody(item) ? item.silhouette : false, .occluder = isLevel},
        !isLevel && stage::viewTargetIndex(stage) == reference.index);
}

}  // namespace

Selection selectionOf(const Look& look, const stage::Stage& stage, stage::ItemRef item) {
    const silhouette::Selection found = selectItem(look, stage, item);
    return {stage::idOf(item), found.selected, found.rule, found.style ? *found.style : SilhouetteStyle{},
            found.group && found.group->style ? found.group->name : ""};
}

std::vector<Selection> selectedCharacters(const Look& look, const stage::Stage& stage) {
    std::vector<Selection> selected;
    for (const stage::Role role : {stage::Role::Character, stage::Role::Level}) {
        for (stage::ItemRef item{role, 0}; stage.has(item); ++item.index) {
            if (!stage[item].hidden && selectItem(look, stage, item).selected)
                selected.push_back(selectionOf(look, stage, item));
        }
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
