#include "json/keys.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"
#include "look/chain.hpp"
#include "look/preset.hpp"

namespace scrim {
namespace {

json::Value exportGroups(const LookCharacterSilhouette& silhouette) {
    json::Value groups = json::Value::object();
    for (const SilhouetteGroup& group : silhouette.groups) {
        json::Value& values = groups.set(group.name, false);
        if (!group.style) continue;
        for (const look::Field& field : look::silhouetteSection().fields) {
            if (field.perGroup) values.set(field.key, toJson(field, field.get(&*group.style)));
        }
    }
    json::sortKeys(groups);
    return groups;
}

}  // namespace

std::string exportLook(const Look& look) {
    if (std::vector<Problem> problems = validate(look); look::hasErrors(problems)) throw Error(std::move(problems));

    json::Value root = json::Value::object({{"version", look::formatVersion}, {"name", look.name}});
    for (const look::Section& section : look::sections()) {
        json::Value& holder = section.key.empty() ? root : root.set(section.key, false);
        const void* values = section.valuesIn(look);
        if (values == nullptr) continue;
        for (const look::Field& field : section.fields) holder.set(field.key, toJson(field, field.get(values)));
        if (&section == &look::silhouetteSection() && look.characterSilhouette) {
            holder.set(look::groupsKey, exportGroups(*look.characterSilhouette));
        }
    }
    return look::checkedText(json::write(root, json::Limits().bytes), {});
}

}  // namespace scrim
