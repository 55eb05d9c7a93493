#include "look/layers.hpp"

#include <algorithm>
#include <utility>

#include "json/keys.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"
#include "look/fields.hpp"
#include "look/files.hpp"
#include "look/text.hpp"

namespace scrim::look {
namespace {

constexpr std::string_view headerKeys[] = {"version", "name", "base", "$schema"};

/// Groups stay overrides until the last layer, so that they follow the values which later layers give the section.
struct GroupDraft {
    std::string name;
    bool selected = false;
    std::vector<std::pair<const Field*, FieldValue>> overrides;
};

/// Whether `key` was meant for another section, or else which of this one's keys it is nearest to.
std::string hintForUnknownKey(const Section& section, std::string_view key) {
    std::vector<std::string_view> known;
    for (const Field& field : section.fields) known.push_back(field.key);
    if (&section == &silhouetteSection()) known.push_back(groupsKey);
    if (&section == &topLevelSection()) {
        for (const std::string_view header : headerKeys) known.push_back(header);
        for (const Section& other : sections()) {
            if (&other == &section) continue;
            if (other.find(key) != nullptr) return concat({"It belongs in \"", other.key, "\"."});
            known.push_back(other.key);
        }
    } else if (topLevelSection().find(key) != nullptr || findSection(key) != nullptr) {
        if (!json::trim(key).empty()) return "It belongs at the top level.";
    }
    return concat({"The nearest known key is \"", json::nearestKey(key, known), "\"."});
}

class Flattener {
public:
    void apply(Layer& layer) {
        layer_ = &layer;
        look_.name.clear();
        for (const auto& [key, value] : layer.root.members()) {
            const auto isThis = [&key = key](std::string_view header) { return json::sameKey(key, header); };
            const Section* section = findSection(key);
            if (isThis("name")) {
                applyName(value);
            } else if (section != nullptr && section != &topLevelSection()) {
                applySection(*section, value);
            } else if (std::none_of(std::begin(headerKeys), std::end(headerKeys), isThis)) {
                applyMember(topLevelSection(), key, value, nullptr);
            }
        }
    }

    Look finish() && {
        if (!look_.characterSilhouette) return std::move(look_);
        for (GroupDraft& draft : groups_) {
            SilhouetteStyle style = static_cast<const SilhouetteStyle&>(*look_.characterSilhouette);
            for (const auto& [field, value] : draft.overrides) field->set(&style, value);
            look_.characterSilhouette->groups.push_back(
                {std::move(draft.name), draft.selected ? std::optional(style) : std::nullopt});
        }
        return std::move(look_);
    }

private:
    void report(Problem problem, const json::Value& where) {
        problem.file = toUtf8(layer_->file);
        problem.line = where.position().line;
        problem.column = where.position().column;
        layer_->problems.push_back(std::move(problem));
    }

    void reportWrongType(std::string_view path, const json::Value& value, std::string_view allowed) {
        report({Severity::Error, "wrong-type", concat({json::describe(value), " is not ", allowed, "."}),
                std::string(path)},
               value);
    }

    /// For a section or a group: an object or true is on, false is off, and anything else is reported.
    std::optional<bool> readSwitch(std::string_view path, const json::Value& value) {
        const std::optional<bool> on = value.isObject() ? true : json::toBool(value);
        if (!on) reportWrongType(path, value, "an object, true or false");
        return on;
    }

    void applyName(const json::Value& value) {
        if (!value.isString()) return reportWrongType("name", value, "text in double quotes");
        look_.name = value.string();
    }

    void applySection(const Section& section, const json::Value& value) {
        const bool isSilhouette = &section == &silhouetteSection();
        if (section.switchable()) {
            const bool on = readSwitch(section.key, value).value_or(section.isOn(look_));
            if (on != section.isOn(look_)) section.reset(look_, on);
            if (isSilhouette && !on) groups_.clear();
        } else if (!value.isObject()) {
            reportWrongType(section.key, value, "an object");
        }
        for (const json::Member& member : value.members()) {
            if (isSilhouette && json::sameKey(member.key, groupsKey)) {
                applyGroups(member.value);
            } else {
                applyMember(section, member.key, member.value, nullptr);
            }
        }
    }

    void applyGroups(const json::Value& groups) {
        if (!groups.isObject()) reportWrongType(groupPath({}), groups, "an object with a key for each group");
        for (const json::Member& member : groups.members()) {
            const std::string_view name = json::trim(member.key);
            if (!isGroupName(name)) {
                report(invalidGroupName(), member.value);
                continue;
            }
            const std::optional<bool> selected = readSwitch(groupPath(name), member.value);
            if (!selected) continue;
            GroupDraft* draft = draftNamed(name);
            if (draft == nullptr) return report(tooManyGroups(), member.value);
            draft->selected = *selected;
            if (!*selected) draft->overrides.clear();
            for (const auto& [key, value] : member.value.members()) applyMember(silhouetteSection(), key, value, draft);
        }
    }

    /// Null if it is new and there is no room for it.
    GroupDraft* draftNamed(std::string_view name) {
        for (GroupDraft& draft : groups_) {
            if (json::sameKey(draft.name, name)) return &draft;
        }
        if (groups_.size() == maxSilhouetteGroups) return nullptr;
        groups_.push_back({std::string(name)});
        return &groups_.back();
    }

    void applyMember(const Section& section, std::string_view key, const json::Value& value, GroupDraft* group) {
        const Field* field = section.find(key);
        Reading reading;
        if (group != nullptr && (field != nullptr ? !field->perGroup : json::sameKey(key, groupsKey))) {
            reading.problem = notPerGroup();
        } else if (field == nullptr) {
            reading.problem = {Severity::Warning, "unknown-key",
                               concat({"This key is unknown, and is ignored. ", hintForUnknownKey(section, key)})};
        } else {
            reading = readValue(*field, value);
            if (reading.value && group != nullptr) group->overrides.emplace_back(field, *reading.value);
            if (reading.value && group == nullptr) field->set(section.values(look_), *reading.value);
        }
        if (!reading.problem) return;
        const std::string parent = group != nullptr ? groupPath(group->name) : std::string(section.key);
        reading.problem->path = json::joinPath(parent, field != nullptr ? field->key : json::trim(key));
        report(std::move(*reading.problem), value);
    }

    Look look_;
    std::vector<GroupDraft> groups_;
    Layer* layer_ = nullptr;
};

}  // namespace

Look flatten(std::span<Layer> chain) {
    Flattener flattener;
    for (auto layer = chain.rbegin(); layer != chain.rend(); ++layer) flattener.apply(*layer);
    return std::move(flattener).finish();
}

Problem tooManyGroups() {
    return {Severity::Error, "too-many-groups",
            concat({"A look can have at most ", std::to_string(maxSilhouetteGroups), " groups."}), groupPath({})};
}

Problem notPerGroup() {
    return {Severity::Error, "not-per-group",
            "A group cannot override this. Set it in \"characterSilhouette\" itself."};
}

Problem invalidGroupName() {
    return {Severity::Error, "invalid-group",
            concat({"A group needs a name, of at most ", std::to_string(maxGroupNameBytes), " bytes."}), groupPath({})};
}

}  // namespace scrim::look
