#include <algorithm>
#include <cmath>

#include "look/color.hpp"
#include "look/color_wheel.hpp"
#include "look/fields.hpp"

namespace scrim {
namespace {

using look::Blending;
using look::Field;
using look::FieldValue;

template <class Type>
const Type& nearerEnd(const Type& from, const Type& to, float amount) {
    return amount < 0.5F ? from : to;
}

float blendNumber(Blending blending, float from, float to, float amount) {
    if (blending == Blending::Angle) return std::remainder(from + std::remainder(to - from, 360.0F) * amount, 360.0F);
    if (blending == Blending::Limit && (from == 0 || to == 0)) return nearerEnd(from, to, amount);
    return std::lerp(from, to, amount);
}

Color blendColor(Color from, Color to, float amount) {
    const LinearColor start = toLinear(from);
    const LinearColor end = toLinear(to);
    return look::fromLinear({std::lerp(start.red, end.red, amount), std::lerp(start.green, end.green, amount),
                             std::lerp(start.blue, end.blue, amount)});
}

FieldValue blendValue(const Field& field, const FieldValue& from, const FieldValue& to, float amount) {
    if (from == to) return from;
    switch (field.kind) {
        case look::FieldKind::Number:
            return blendNumber(field.blending, std::get<float>(from), std::get<float>(to), amount);
        case look::FieldKind::Whole:
            return static_cast<int>(std::lround(
                std::lerp(static_cast<float>(std::get<int>(from)), static_cast<float>(std::get<int>(to)), amount)));
        case look::FieldKind::Color:
            return blendColor(std::get<Color>(from), std::get<Color>(to), amount);
        default:
            return nearerEnd(from, to, amount);
    }
}

/// An end that is null stands for the other one, faded out.
void blendField(const Field& field, const void* from, const void* to, float amount, void* result) {
    const auto valueAt = [&field](const void* end, const void* other) -> FieldValue {
        if (end != nullptr) return field.get(end);
        return field.blending == Blending::Fades ? FieldValue(0.0F) : field.get(other);
    };
    field.set(result, blendValue(field, valueAt(from, to), valueAt(to, from), amount));
}

/// In a straight line, so that a tint which fades in keeps its hue, and teal turns orange by way of grey.
void blendWheel(const Field& hue, const Field& reach, const void* from, const void* to, float amount, void* result) {
    const auto tintAt = [&](const void* end) {
        return look::Tint{std::get<float>(hue.get(end)), std::get<float>(reach.get(end))};
    };
    if (tintAt(from).hue == tintAt(to).hue) return;
    const look::WheelPoint start = look::pointOf(tintAt(from)), end = look::pointOf(tintAt(to));
    const look::Tint tint = look::tintAt({std::lerp(start.x, end.x, amount), std::lerp(start.y, end.y, amount)});
    hue.set(result, tint.hue);
    reach.set(result, tint.amount);
}

/// How a look draws a group's characters, whether or not it names the group.
struct GroupDrawing {
    const SilhouetteStyle* style = nullptr;  ///< Null if it draws none of them.
    float presence = 1;
};

GroupDrawing drawingOf(const Look& look, std::string_view name) {
    if (!look.characterSilhouette) return {};
    const LookCharacterSilhouette& silhouette = *look.characterSilhouette;
    if (const SilhouetteGroup* group = look::findGroup(silhouette, name)) {
        return {group->style ? &*group->style : nullptr, group->presence};
    }
    return {&silhouette, silhouette.characters == SilhouetteCharacters::All ? 1.0F : 0.0F};
}

void addBlendedGroup(const std::string& name, const Look& from, const Look& to, float amount,
                     LookCharacterSilhouette& result) {
    if (look::findGroup(result, name) != nullptr || result.groups.size() == maxSilhouetteGroups) return;
    GroupDrawing start = drawingOf(from, name), end = drawingOf(to, name);
    SilhouetteGroup& group = result.groups.emplace_back(SilhouetteGroup{name});
    if (start.style == nullptr && end.style == nullptr) return;
    // The style itself fades towards an end that draws none.
    if (start.style == nullptr) start.presence = end.presence;
    if (end.style == nullptr) end.presence = start.presence;
    group.presence = std::lerp(start.presence, end.presence, amount);
    SilhouetteStyle style;
    for (const Field& field : look::silhouetteSection().fields) {
        if (field.perGroup) blendField(field, start.style, end.style, amount, &style);
    }
    group.style = style;
}

}  // namespace

Look blendLooks(const Look& from, const Look& to, float amount) {
    if (!(amount > 0)) return from;
    if (amount >= 1) return to;

    Look result;
    result.name = nearerEnd(from, to, amount).name;
    for (const look::Section& section : look::sections()) {
        const void* start = section.valuesIn(from);
        const void* end = section.valuesIn(to);
        if (start == nullptr && end == nullptr) continue;
        if (section.switchable()) section.reset(result, true);
        for (const Field& field : section.fields) blendField(field, start, end, amount, section.values(result));
        for (const Field& field : section.fields) {
            if (field.blending != Blending::Hue) continue;
            blendWheel(field, (&field)[1], start, end, amount, section.values(result));
        }
    }
    for (const Look* end : {&from, &to}) {
        if (!end->characterSilhouette || !result.characterSilhouette) continue;
        for (const SilhouetteGroup& group : end->characterSilhouette->groups) {
            addBlendedGroup(group.name, from, to, amount, *result.characterSilhouette);
        }
    }
    return result;
}

}  // namespace scrim
