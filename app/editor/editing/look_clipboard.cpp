#include "editor/editing/look_clipboard.hpp"

#include "json/writer.hpp"

namespace scrim::editor {
namespace {

/// Sets in `preset` each value under `group` that differs from the one under `sourceGroup` in `source`.
void takeValues(look::Preset& preset, const look::Section& section, const std::string& group, const Look& source,
                const std::string& sourceGroup) {
    const Look current = preset.resolve().look;
    for (const look::Field& field : section.fields) {
        if (!group.empty() && !field.perGroup) continue;
        const look::Key key{&section, &field, group};
        const look::FieldValue value = look::valueOf(source, {&section, &field, sourceGroup});
        if (value != look::valueOf(current, key)) preset.set(key, value);
    }
}

}  // namespace

std::string valueText(const json::Value& value) {
    return value.isString() ? value.string() : json::describe(value);
}

std::string copySection(const Look& look, const look::Section& section, const std::string& group) {
    look::Preset copy;
    if (section.switchable()) copy.setOn(section, section.isOn(look));
    if (!section.isOn(look)) return copy.saveText();
    for (const look::Field& field : section.fields) {
        copy.set({&section, &field}, look::valueOf(look, {&section, &field, field.perGroup ? group : ""}));
    }
    if (&section == &look::silhouetteSection() && group.empty()) {
        for (const SilhouetteGroup& each : look.characterSilhouette->groups) {
            copy.setGroupSelected(each.name, each.style.has_value());
            if (each.style) takeValues(copy, section, each.name, look, each.name);
        }
    }
    return copy.saveText();
}

void pasteSection(look::Preset& preset, const look::Section& section, const std::string& group, std::string_view text) {
    const look::Preset pasted = look::Preset::parse(text);
    const look::Resolved source = pasted.resolve();
    if (!source.ok()) throw Error(source.problems);
    if (!pasted.isOverridden(section)) {
        throw Error({{.code = "nothing-to-paste",
                      .message = "The clipboard holds no \"" + std::string(section.label) + "\" section."}});
    }
    const bool on = section.isOn(source.look);
    if (!group.empty()) {
        preset.setGroupSelected(group, on);
    } else if (section.switchable() && on != section.isOn(preset.resolve().look)) {
        preset.setOn(section, on);
    }
    if (!on) return;
    takeValues(preset, section, group, source.look, "");
    if (&section != &look::silhouetteSection() || !group.empty()) return;
    for (const SilhouetteGroup& each : source.look.characterSilhouette->groups) {
        preset.setGroupSelected(each.name, each.style.has_value());
        if (each.style) takeValues(preset, section, each.name, source.look, each.name);
    }
}

}  // namespace scrim::editor
