// A look's values by JSON path. The field table knows them all, so a new value needs nothing here.
#include "c/look.hpp"
#include "json/keys.hpp"
#include "json/writer.hpp"
#include "look/color.hpp"
#include "look/fields.hpp"
#include "look/layers.hpp"
#include "look/text.hpp"

namespace scrim::c {
namespace {

using look::FieldKind;

// What a path can name beside the table's fields. Each is read and checked as one of those is.
const look::Field onField{.kind = FieldKind::Switch};
const look::Field presenceField{.key = "presence", .valid = {0, 1}};

[[noreturn]] void reject(Problem problem, std::string_view path) {
    problem.path = path;
    throw Error({std::move(problem)});
}

[[noreturn]] void rejectUnknown(std::string_view path) {
    std::vector<std::string> paths;
    for (const look::Section& section : look::sections()) {
        for (const look::Field& field : section.fields) paths.push_back(look::Key{&section, &field}.path());
    }
    const std::vector<std::string_view> known(paths.begin(), paths.end());
    reject({.code = "unknown-key",
            .message =
                look::concat({"A look has no such value. The nearest is \"", json::nearestKey(path, known), "\"."})},
           path);
}

const SilhouetteGroup* groupIn(const Look& look, std::string_view name) {
    return look.characterSilhouette ? look::findGroup(*look.characterSilhouette, name) : nullptr;
}

/// `rest` follows "characterSilhouette.groups.". A group's name may have dots, but then the look must have it already:
/// "enemy.fillColour" is a slip of the hand, and no new group.
look::Key keyInGroups(const Look& look, std::string_view rest, std::string_view path) {
    const look::Section& section = look::silhouetteSection();
    const std::size_t dot = rest.rfind('.');
    look::Key key{&section, &onField, std::string(json::trim(rest))};
    if (dot != std::string_view::npos && groupIn(look, rest) == nullptr) {
        const std::string_view last = rest.substr(dot + 1);
        key.group = json::trim(rest.substr(0, dot));
        key.field = json::sameKey(last, presenceField.key) ? &presenceField : section.find(last);
        if (key.field == nullptr) rejectUnknown(path);
        if (key.field != &presenceField && !key.field->perGroup) reject(look::notPerGroup(), path);
    }
    if (!look::isGroupName(key.group)) reject(look::invalidGroupName(), path);
    return key;
}

look::Key keyAt(const Look& look, std::string_view path) {
    const std::string groups = look::groupPath({}).append(".");
    if (json::sameKey(path.substr(0, groups.size()), groups))
        return keyInGroups(look, path.substr(groups.size()), path);
    if (const look::Section* section = look::findSection(path); section != nullptr && section->switchable())
        return {section, &onField};
    const std::optional<look::Key> key = look::findKey(path);
    if (!key) rejectUnknown(path);
    return *key;
}

look::FieldValue valueAt(const Look& look, const look::Key& key) {
    const SilhouetteGroup* group = key.group.empty() ? nullptr : groupIn(look, key.group);
    if (key.field == &presenceField) return group != nullptr ? group->presence : SilhouetteGroup().presence;
    if (key.field != &onField) return valueOf(look, key);
    return key.group.empty() ? key.section->isOn(look) : group != nullptr && group->style;
}

SilhouetteGroup& listedGroup(LookCharacterSilhouette& silhouette, const std::string& name) {
    if (const SilhouetteGroup* group = look::findGroup(silhouette, name)) return const_cast<SilhouetteGroup&>(*group);
    if (silhouette.groups.size() == maxSilhouetteGroups) throw Error({look::tooManyGroups()});
    silhouette.groups.push_back({name});
    return silhouette.groups.back();
}

void assign(Look& look, const look::Key& key, look::FieldValue value) {
    const bool on = key.field != &onField || std::get<bool>(value);
    // Deselecting a group must not turn the silhouette on for everyone else.
    if (on != key.section->isOn(look) && (on || key.group.empty())) key.section->reset(look, on);
    if (!key.group.empty() && look.characterSilhouette) {
        SilhouetteGroup& group = listedGroup(*look.characterSilhouette, key.group);
        if (!on) group.style.reset();
        if (on && !group.style) group.style = static_cast<const SilhouetteStyle&>(*look.characterSilhouette);
        if (key.field == &presenceField) group.presence = std::get<float>(value);
    }
    if (key.field != &onField && key.field != &presenceField) setValue(look, key, value);
}

bool isName(const char* path) {
    return json::sameKey(required(path, "path"), "name");
}

ScrimResult set(const char* function, ScrimLook handle, const char* path, const std::function<json::Value()>& typed) {
    return Call::run(function, [&](Call& call) {
        const Lease<LookObject> object(call, handle, "look");
        const json::Value value = typed();
        if (isName(path)) {
            if (!value.isString()) reject({.code = "wrong-type", .message = "It takes text."}, path);
            object->values.name = value.string();
            return;
        }
        const look::Key key = keyAt(object->values, path);
        // A warning is left to the pass and to scrim_look_validate(), as the value may be set in every frame.
        look::Reading reading = readValue(*key.field, value);
        if (!reading.value) reject(std::move(reading.problem).value(), path);
        assign(object->values, key, *reading.value);
    });
}

/// `kind` is Number for whole ones too.
look::FieldValue get(Call& call, ScrimLook handle, const char* path, FieldKind kind) {
    const Lease<const LookObject> object(call, handle, "look");
    if (isName(path)) reject({.code = "wrong-type", .message = "It holds text."}, path);
    const look::Key key = keyAt(object->values, path);
    if (kind != (key.field->kind == FieldKind::Whole ? FieldKind::Number : key.field->kind))
        reject({.code = "wrong-type", .message = look::concat({"It holds ", describeAllowed(*key.field), "."})}, path);
    return valueAt(object->values, key);
}

std::span<const SilhouetteGroup> groupsOf(const Look& look) {
    if (!look.characterSilhouette) return {};
    return look.characterSilhouette->groups;
}

Color colorOf(std::uint32_t color) {
    if (color > 0xffffff) refuse(SCRIM_ERROR_ARGUMENT, {"`color` is above 0xffffff. It is 0xRRGGBB, with no alpha."});
    return {static_cast<std::uint8_t>(color >> 16), static_cast<std::uint8_t>(color >> 8),
            static_cast<std::uint8_t>(color)};
}

}  // namespace
}  // namespace scrim::c

using namespace scrim;
using namespace scrim::c;

ScrimResult scrim_look_get_number(ScrimLook look, const char* path, double* value) {
    return Call::run(__func__, [&](Call& call) {
        const look::FieldValue held = get(call, look, path, FieldKind::Number);
        // Through JSON, a float gives the decimal that was typed: 0.55, not 0.550000011920929.
        answer(value, "value") = toJson(presenceField, held).number();
    });
}

ScrimResult scrim_look_set_number(ScrimLook look, const char* path, double value) {
    return set(__func__, look, path, [&] { return value; });
}

ScrimResult scrim_look_get_switch(ScrimLook look, const char* path, ScrimBool* on) {
    return Call::run(__func__,
                     [&](Call& call) { answer(on, "on") = std::get<bool>(get(call, look, path, FieldKind::Switch)); });
}

ScrimResult scrim_look_set_switch(ScrimLook look, const char* path, ScrimBool on) {
    return set(__func__, look, path, [&] { return on != 0; });
}

ScrimResult scrim_look_get_color(ScrimLook look, const char* path, uint32_t* color) {
    return Call::run(__func__, [&](Call& call) {
        const Color held = std::get<Color>(get(call, look, path, FieldKind::Color));
        answer(color, "color") = held.red << 16 | held.green << 8 | held.blue;
    });
}

ScrimResult scrim_look_set_color(ScrimLook look, const char* path, uint32_t color) {
    return set(__func__, look, path, [&] { return look::toHex(colorOf(color)); });
}

ScrimResult scrim_look_get_text(ScrimLook look, const char* path, char* text, size_t capacity, size_t* length) {
    return Call::run(__func__, [&](Call& call) {
        const Lease<const LookObject> object(call, look, "look");
        if (isName(path)) return giveText(object->values.name, text, capacity, length);
        const look::Key key = keyAt(object->values, path);
        const json::Value held = toJson(*key.field, valueAt(object->values, key));
        giveText(held.isString() ? held.string() : json::describe(held), text, capacity, length);
    });
}

ScrimResult scrim_look_set_text(ScrimLook look, const char* path, const char* text) {
    return set(__func__, look, path, [&] { return required(text, "text"); });
}

ScrimResult scrim_look_group_count(ScrimLook look, uint32_t* count) {
    return Call::run(__func__, [&](Call& call) {
        const Lease<const LookObject> object(call, look, "look");
        answer(count, "count") = static_cast<uint32_t>(groupsOf(object->values).size());
    });
}

ScrimResult scrim_look_group_name(ScrimLook look, uint32_t index, char* text, size_t capacity, size_t* length) {
    return Call::run(__func__, [&](Call& call) {
        const Lease<const LookObject> object(call, look, "look");
        const std::span<const SilhouetteGroup> groups = groupsOf(object->values);
        if (index >= groups.size()) {
            refuse(SCRIM_ERROR_ARGUMENT, {"`index` is ", std::to_string(index), ", and the look has ",
                                          std::to_string(groups.size()), " groups."});
        }
        giveText(groups[index].name, text, capacity, length);
    });
}

ScrimResult scrim_look_remove_group(ScrimLook look, const char* name) {
    return Call::run(__func__, [&](Call& call) {
        const Lease<LookObject> object(call, look, "look");
        const SilhouetteGroup* group = groupIn(object->values, required(name, "name"));
        if (group == nullptr) refuse(SCRIM_ERROR_ARGUMENT, {"The look has no group ", json::quote(name), "."});
        std::vector<SilhouetteGroup>& groups = object->values.characterSilhouette->groups;
        groups.erase(groups.begin() + (group - groups.data()));
    });
}

ScrimResult scrim_color_to_linear(uint32_t color, float linear[3]) {
    return Call::run(__func__, [&](Call& /*call*/) {
        const LinearColor light = toLinear(colorOf(color));
        required(linear, "linear")[0] = light.red;
        linear[1] = light.green;
        linear[2] = light.blue;
    });
}
