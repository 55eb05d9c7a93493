// Checks values that were set in code, with the messages that the same values get in a file.
#include <algorithm>

#include "json/keys.hpp"
#include "look/fields.hpp"
#include "look/layers.hpp"

namespace scrim {
namespace {

/// Decides without allocating, since a pass may ask on every frame.
bool isUnremarkable(const look::Field& field, look::FieldValue value) {
    const int* whole = std::get_if<int>(&value);
    if (whole != nullptr && field.kind == look::FieldKind::Choice) {
        return static_cast<std::size_t>(*whole) < field.choices.size();
    }
    if (whole == nullptr && field.kind != look::FieldKind::Number) return true;
    const float number = whole != nullptr ? static_cast<float>(*whole) : std::get<float>(value);
    return number >= field.valid.min && number <= std::min(field.valid.max, field.warnAbove);
}

void checkValue(const look::Section& section, const look::Field& field, std::string_view group, look::FieldValue value,
                std::vector<Problem>& problems) {
    if (isUnremarkable(field, value)) return;
    if (auto problem = readValue(field, toJson(field, value)).problem) {
        problem->path = look::Key{&section, &field, std::string(group)}.path();
        problems.push_back(std::move(*problem));
    }
}

void checkSection(const look::Section& section, const void* values, std::vector<Problem>& problems) {
    for (const look::Field& field : section.fields) checkValue(section, field, {}, field.get(values), problems);
}

void checkGroups(const LookCharacterSilhouette& silhouette, std::vector<Problem>& problems) {
    if (silhouette.groups.size() > maxSilhouetteGroups) return problems.push_back(look::tooManyGroups());
    const look::Section& section = look::silhouetteSection();
    const SilhouetteStyle& shared = silhouette;
    for (const SilhouetteGroup& group : silhouette.groups) {
        if (!look::isGroupName(group.name)) {
            problems.push_back(look::invalidGroupName());
        } else if (look::findGroup(silhouette, group.name) != &group) {
            problems.push_back({.code = "invalid-group",
                                .message = "Two groups have this name, whatever its letter case.",
                                .path = look::groupPath(group.name)});
        }
        if (!group.style) continue;
        for (const look::Field& field : section.fields) {
            // A value that the group shares with the section has been reported there.
            if (!field.perGroup || field.get(&*group.style) == field.get(&shared)) continue;
            checkValue(section, field, group.name, field.get(&*group.style), problems);
        }
    }
}

}  // namespace

std::vector<Problem> validate(const LookCharacterSilhouette& silhouette) {
    std::vector<Problem> problems;
    checkSection(look::silhouetteSection(), static_cast<const SilhouetteStyle*>(&silhouette), problems);
    checkGroups(silhouette, problems);
    return problems;
}

std::vector<Problem> validate(const Look& look) {
    std::vector<Problem> problems;
    for (const look::Section& section : look::sections()) {
        if (const void* values = section.valuesIn(look)) checkSection(section, values, problems);
    }
    if (look.characterSilhouette) checkGroups(*look.characterSilhouette, problems);
    return problems;
}

}  // namespace scrim
