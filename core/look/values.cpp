// One value at a time: reading it as typed, checking it and writing it.
#include <algorithm>
#include <cmath>
#include <vector>

#include "json/keys.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"
#include "look/color.hpp"
#include "look/fields.hpp"
#include "look/text.hpp"

namespace scrim::look {
namespace {

Reading refusal(const char* code, const Field& field, const json::Value& typed, std::string_view hint = {}) {
    std::string message = concat({json::describe(typed), " is not ", describeAllowed(field), "."});
    if (!hint.empty()) message.append(" ").append(hint);
    return {.problem = Problem{.code = code, .message = std::move(message)}};
}

/// For an opacity of 55 or "55%", the 0.55 that was probably meant.
std::string percentHint(const Field& field, std::optional<double> percent) {
    const bool isShare = field.valid.min == 0 && field.valid.max == 1;
    if (!isShare || !percent || *percent < 2 || *percent > 100) return {};
    const std::string share = json::formatNumber(static_cast<float>(*percent / 100));
    return concat({"For ", json::formatNumber(*percent), "%, write ", share, "."});
}

Reading readNumber(const Field& field, const json::Value& typed) {
    const std::optional<double> number = json::toNumber(typed);
    if (!number) {
        const std::string_view text = json::trim(typed.string());
        std::string hint;
        if (text.ends_with('%')) hint = percentHint(field, json::toNumber(text.substr(0, text.size() - 1)));
        if (text.find(',') != std::string_view::npos) hint = "Numbers take a decimal point, and no comma.";
        return refusal("wrong-type", field, typed, hint);
    }
    // Compared as the float that it becomes, so that a limit such as 0.01 is itself allowed. Adding 0 turns -0 into 0.
    const float narrow = static_cast<float>(std::clamp(*number, -1e38, 1e38)) + 0.0F;
    if (!(narrow >= field.valid.min && narrow <= field.valid.max)) {
        return refusal("out-of-range", field, typed, percentHint(field, number));
    }
    const bool whole = field.kind == FieldKind::Whole;
    if (whole && *number != std::floor(*number)) return refusal("not-whole", field, typed);

    Reading reading{.value = whole ? FieldValue(static_cast<int>(narrow)) : FieldValue(narrow)};
    if (narrow > field.warnAbove) {
        reading.problem = Problem{Severity::Warning, "costly-value",
                                  concat({json::formatNumber(narrow), " is above ", json::formatNumber(field.warnAbove),
                                          ": ", field.warning, "."})};
    }
    return reading;
}

Reading readColor(const Field& field, const json::Value& typed) {
    if (const auto color = parseColor(typed.string())) return {.value = *color};
    if (!hasAlpha(typed.string())) return refusal(typed.isString() ? "invalid-color" : "wrong-type", field, typed);
    std::string message = concat({json::describe(typed), " has an alpha, which a colour cannot. Write \"#rrggbb\""});
    message += field.opacityKey.empty() ? "." : concat({", and set ", field.opacityKey, " instead."});
    return {.problem = Problem{.code = "color-has-alpha", .message = std::move(message)}};
}

Reading readChoice(const Field& field, const json::Value& typed) {
    // As code spells an enumerator: "SilhouetteCharacters.All" or "SilhouetteCharacters::All".
    std::string_view word = typed.string();
    word.remove_prefix(word.find_last_of(".:") + 1);
    for (std::size_t index = 0; index < field.choices.size(); ++index) {
        const Choice& choice = field.choices[index];
        if (json::sameKey(word, choice.key) || json::sameKey(word, choice.label)) {
            return {.value = static_cast<int>(index)};
        }
    }
    return refusal(typed.isString() ? "invalid-choice" : "wrong-type", field, typed);
}

}  // namespace

Reading readValue(const Field& field, const json::Value& typed) {
    if (field.kind == FieldKind::Color) return readColor(field, typed);
    if (field.kind == FieldKind::Choice) return readChoice(field, typed);
    if (field.kind != FieldKind::Switch) return readNumber(field, typed);
    if (const auto on = json::toBool(typed)) return {.value = *on};
    return refusal("wrong-type", field, typed);
}

json::Value toJson(const Field& field, FieldValue value) {
    if (const auto* on = std::get_if<bool>(&value)) return *on;
    if (const auto* number = std::get_if<float>(&value)) return *number;
    if (const auto* color = std::get_if<Color>(&value)) return toHex(*color);
    const int whole = std::get<int>(value);
    if (static_cast<std::size_t>(whole) < field.choices.size()) return field.choices[whole].key;
    return whole;
}

std::string describeAllowed(const Field& field) {
    if (field.kind == FieldKind::Switch) return "true or false";
    if (field.kind == FieldKind::Color) return R"x(a colour such as "#d9ccff", "rgb(217, 204, 255)" or "teal")x";
    if (field.kind == FieldKind::Choice) {
        std::vector<std::string_view> keys;
        for (const Choice& choice : field.choices) keys.push_back(choice.key);
        return listQuoted(keys);
    }
    return concat({field.kind == FieldKind::Whole ? "a whole number from " : "a number from ",
                   json::formatNumber(field.valid.min), " to ", json::formatNumber(field.valid.max)});
}

}  // namespace scrim::look
