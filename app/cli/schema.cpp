// Describes the field table twice: to text editors as a JSON Schema, and to people as a reference page.
#include <fmt/core.h>

#include <cmath>
#include <memory>

#include "cli/commands.hpp"
#include "json/writer.hpp"
#include "look/preset.hpp"

namespace scrim::cli {
namespace {

using json::Value;
using look::Field;
using look::FieldKind;
using look::Section;

Value defaultValueOf(const Section& section, const Field& field) {
    return toJson(field, look::valueOf(Look(), {&section, &field}));
}

/// The help, and what to beware of.
std::string explanationOf(const Field& field) {
    std::string text(field.help);
    if (std::isfinite(field.warnAbove)) {
        text += fmt::format(" Above {} it earns a warning: {}.", field.warnAbove, field.warning);
    }
    for (const look::Choice& choice : field.choices) {
        if (!choice.caution.empty()) text += fmt::format(" `{}`: {}", choice.key, choice.caution);
    }
    return text;
}

Value fieldSchema(const Section& section, const Field& field) {
    const std::string title =
        field.unit.empty() ? std::string(field.label) : fmt::format("{} ({})", field.label, field.unit);
    Value schema = Value::object({{"title", title}, {"description", explanationOf(field)}});
    if (field.kind == FieldKind::Switch) {
        schema.set("type", "boolean");
    } else if (field.kind == FieldKind::Color) {
        schema.set("allOf", Value::array({Value::object({{"$ref", "#/definitions/color"}})}));
    } else if (field.kind == FieldKind::Choice) {
        Value& keys = schema.set("enum", Value::array());
        for (const look::Choice& choice : field.choices) keys.push(choice.key);
    } else {
        schema.set("type", field.kind == FieldKind::Whole ? "integer" : "number");
        schema.set("minimum", field.valid.min);
        schema.set("maximum", field.valid.max);
    }
    schema.set("default", defaultValueOf(section, field));
    return schema;
}

Value objectSchema(std::string_view description, bool switchable, const Value& properties) {
    return Value::object({{"description", description},
                          {"type", switchable ? Value::array({"object", "boolean"}) : Value("object")},
                          {"additionalProperties", false},
                          {"properties", properties}});
}

Value groupsSchema() {
    const Section& section = look::silhouetteSection();
    Value properties = Value::object();
    for (const Field& field : section.fields) {
        const std::string pointer = fmt::format("#/properties/{}/properties/{}", section.key, field.key);
        if (field.perGroup) properties.set(field.key, Value::object({{"$ref", pointer}}));
    }
    return Value::object(
        {{"description", "A character in a listed group is selected, in that group's style."},
         {"type", "object"},
         {"maxProperties", maxSilhouetteGroups},
         {"additionalProperties", objectSchema("The group's overrides, or false to deselect it.", true, properties)}});
}

Value headerProperties() {
    Value builtIns = Value::array();
    for (const std::string_view name : builtInLookNames()) builtIns.push(name);
    return Value::object({{"$schema", Value::object({{"type", "string"}})},
                          {"version", Value::object({{"description", "The version of the format."},
                                                     {"type", "integer"},
                                                     {"minimum", 1},
                                                     {"maximum", look::formatVersion},
                                                     {"default", look::formatVersion}})},
                          {"name", Value::object({{"description", "For people."}, {"type", "string"}})},
                          {"base", Value::object({{"description", "A built-in look, or a path relative to this file."},
                                                  {"type", "string"},
                                                  {"minLength", 1},
                                                  {"default", "neutral"},
                                                  {"examples", builtIns}})}});
}

std::string schemaText() {
    Value properties = headerProperties();
    for (const Section& section : look::sections()) {
        Value own = Value::object();
        Value& holder = section.key.empty() ? properties : own;
        for (const Field& field : section.fields) holder.set(field.key, fieldSchema(section, field));
        if (&section == &look::silhouetteSection()) own.set(look::groupsKey, groupsSchema());
        if (!section.key.empty()) properties.set(section.key, objectSchema(section.help, section.switchable(), own));
    }
    const Value color = Value::object(
        {{"type", "string"},
         {"pattern", R"(^(#[0-9a-fA-F]{3}|#?[0-9a-fA-F]{6}|rgb\( *\d{1,3}([, ] *\d{1,3}){2} *\)|[a-zA-Z]+)$)"}});
    return json::write(Value::object({{"$schema", "http://json-schema.org/draft-07/schema#"},
                                      {"title", "Scrim look preset"},
                                      {"type", "object"},
                                      {"additionalProperties", false},
                                      {"allowComments", true},
                                      {"properties", properties},
                                      {"definitions", Value::object({{"color", color}})}}));
}

std::string validValuesOf(const Field& field) {
    if (field.kind == FieldKind::Switch) return "`true`, `false`";
    if (field.kind == FieldKind::Color) return "colour";
    std::string text;
    for (const look::Choice& choice : field.choices)
        text += fmt::format("{}`{}`", text.empty() ? "" : ", ", choice.key);
    if (field.kind == FieldKind::Choice) return text;
    return fmt::format("{}{}..{}{}{}", field.kind == FieldKind::Whole ? "whole, " : "",
                       json::formatNumber(field.valid.min), json::formatNumber(field.valid.max),
                       field.unit.empty() ? "" : " ", field.unit);
}

std::string referenceText() {
    std::string text =
        "# Look reference\n\n"
        "Every value of a look. [Looks](looks.md) explains presets, bases and groups. This page is the output of\n"
        "`scrim schema --markdown`.\n";
    for (const Section& section : look::sections()) {
        const std::string key = section.key.empty() ? "" : fmt::format(": `{}`", section.key);
        text += fmt::format("\n## {}{}\n\n{}", section.label, key, section.help);
        if (section.switchable()) text += " Off in `neutral`; an object or `true` turns it on, and `false` off.";
        text += "\n\n| Key | Valid | Default | Meaning |\n|---|---|---|---|\n";
        for (const Field& field : section.fields) {
            const Value value = defaultValueOf(section, field);
            text += fmt::format("| `{}` | {} | `{}` | {} |\n", field.key, validValuesOf(field),
                                value.isString() ? value.string() : json::describe(value), explanationOf(field));
        }
        if (&section != &look::silhouetteSection()) continue;
        text += fmt::format(
            "| `groups` | up to {} names | `{{}}` | For each name, overrides of any value above but `characters`, or "
            "`false`. |\n",
            maxSilhouetteGroups);
    }
    return text;
}

}  // namespace

Command schemaCommand() {
    const auto markdown = std::make_shared<bool>(false);
    return {"schema",
            "Print the JSON Schema of a look preset",
            {{.name = "--markdown", .help = "Print the reference page instead", .target = markdown.get()}},
            [markdown] {
                printOutput(*markdown ? referenceText() : schemaText());
                return exitSuccess;
            }};
}

}  // namespace scrim::cli
