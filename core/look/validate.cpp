// Checks values that were set in code, with the messages that the same values get in a file.
#include "look/validate.hpp"

#include "json/keys.hpp"
#include "look/fields.hpp"
#include "look/layers.hpp"

namespace scrim {
namespace {

struct Findings {
    bool wantsWarnings = true;
    std::vector<Problem> problems;
};

/// Decides without allocating, since a pass may ask on every frame.
bool isUnremarkable(const look::Field& field, look::FieldValue value, bool wantsWarnings) {
    const int* whole = std::get_if<int>(&value);
    if (whole != nullptr && field.kind == look::FieldKind::Choice) {
        return static_cast<std::size_t>(*whole) < field.choices.size();
    }
    if (whole == nullptr && field.kind != look::FieldKind::Number) return true;
    const float number = whole != nullptr ? static_cast<float>(*whole) : std::get<float>(value);
    return number >= field.valid.min && number <= field.valid.max && !(wantsWarnings && number > field.warnAbove);
}

void checkValue(const look::Section& section, const look::Field& field, std::string_view group, look::FieldValue value,
                Findings& found) {
    if (isUnremarkable(field, value, found.wantsWarnings)) return;
    if (auto problem = readValue(field, toJson(field, value)).problem) {
        problem->path = look::Key{&section, &field, std::string(group)}.path();
        found.problems.push_back(std::move(*problem));
    }
}

void checkSection(const look::Section& section, const void* values, Findings& found) {
    for (const look::Field& field : section.fields) checkValue(section, field, {}, field.get(values), found);
}

void checkGroups(const LookCharacterSilhouette& silhouette, Findings& found) {
    std::vector<Problem>& problems = found.problems;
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
            checkValue(section, field, group.name, field.get(&*group.style), found);
        }
    }
}

}  // namespace

std::vector<Problem> look::problemsOf(const LookCharacterSilhouette& silhouette, bool wantsWarnings) {
    Findings found{wantsWarnings};
    checkSection(silhouetteSection(), static_cast<const SilhouetteStyle*>(&silhouette), found);
    checkGroups(silhouette, found);
    return std::move(found.problems);
}

std::vector<Problem> validate(const LookCharacterSilhouette& silhouette) {
    return look::problemsOf(silhouette, true);
}

std::vector<Problem> validate(const Look& look) {
    Findings found;
    for (const look::Section& section : look::sections()) {
        if (const void* values = section.valuesIn(look)) checkSection(section, values, found);
    }
    if (look.characterSilhouette) checkGroups(*look.characterSilhouette, found);
    return std::move(found.problems);
}

}  // namespace scrim
