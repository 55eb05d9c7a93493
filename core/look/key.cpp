// Finding one value of a look through the table.
#include "json/keys.hpp"
#include "look/fields.hpp"

namespace scrim::look {

const Field* Section::find(std::string_view fieldKey) const {
    fieldKey = json::trim(fieldKey);
    for (const Field& field : fields) {
        if (field.key.size() == fieldKey.size() && json::sameKey(field.key, fieldKey)) return &field;
    }
    return nullptr;
}

const Section& silhouetteSection() {
    return sections().front();
}

const Section& topLevelSection() {
    return sections().back();
}

const Section* findSection(std::string_view key) {
    for (const Section& section : sections()) {
        if (json::sameKey(section.key, key)) return &section;
    }
    return nullptr;
}

bool isGroupName(std::string_view name) {
    name = json::trim(name);
    return !name.empty() && name.size() <= maxGroupNameBytes;
}

std::string groupPath(std::string_view name) {
    return json::joinPath(json::joinPath(silhouetteSection().key, groupsKey), name);
}

std::string Key::path() const {
    return group.empty() ? json::joinPath(section->key, field->key) : json::joinPath(groupPath(group), field->key);
}

std::optional<Key> findKey(std::string_view path) {
    const std::size_t lastDot = path.rfind('.');
    const std::string_view parent = path.substr(0, lastDot == std::string_view::npos ? 0 : lastDot);
    const std::string groups = groupPath({}).append(".");
    Key key;
    if (parent.starts_with(groups)) key.group = parent.substr(groups.size());
    key.section = key.group.empty() ? findSection(parent) : &silhouetteSection();
    if (key.section == nullptr) return std::nullopt;
    key.field = key.section->find(path.substr(lastDot + 1));
    if (key.field == nullptr || (!key.group.empty() && !key.field->perGroup)) return std::nullopt;
    return key;
}

const SilhouetteGroup* findGroup(const LookCharacterSilhouette& silhouette, std::string_view name) {
    for (const SilhouetteGroup& group : silhouette.groups) {
        if (json::sameKey(group.name, name)) return &group;
    }
    return nullptr;
}

namespace {

const SilhouetteStyle* groupStyle(const Look& look, const Key& key) {
    if (key.group.empty() || !key.field->perGroup || !look.characterSilhouette) return nullptr;
    const SilhouetteGroup* group = findGroup(*look.characterSilhouette, key.group);
    return group != nullptr && group->style ? &*group->style : nullptr;
}

}  // namespace

FieldValue valueOf(const Look& look, const Key& key) {
    if (const SilhouetteStyle* style = groupStyle(look, key)) return key.field->get(style);
    if (const void* values = key.section->valuesIn(look)) return key.field->get(values);
    Look defaults;
    key.section->reset(defaults, true);
    return key.field->get(key.section->values(defaults));
}

void setValue(Look& look, const Key& key, FieldValue value) {
    void* values = key.group.empty() ? key.section->values(look) : const_cast<SilhouetteStyle*>(groupStyle(look, key));
    if (values != nullptr) key.field->set(values, value);
}

}  // namespace scrim::look
