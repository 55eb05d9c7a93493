#include "editor/widgets/fields.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <map>
#include <utility>

#include "editor/widgets/probe.hpp"
#include "json/keys.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"
#include "look/color.hpp"

namespace scrim::editor::ui {
namespace {

/// What is being typed. Only one field has the keyboard at a time.
struct Draft {
    ImGuiID field = 0;
    std::string text;
} draft;
int passOfLastEntry = -1;

/// Text that a field refused. It is shown for as long as the value stays what it was then.
struct Refusal {
    std::string text;
    float value = 0;
};
std::map<ImGuiID, Refusal> refusals;

const Refusal* refusalOf(ImGuiID field, float value) {
    const auto found = refusals.find(field);
    if (found == refusals.end()) return nullptr;
    if (found->second.value == value) return &found->second;
    refusals.erase(found);
    return nullptr;
}

void outlineField(bool invalid) {
    if (!invalid && !ImGui::IsItemActive()) return;
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                        invalid ? color::error : color::accent, px(4), 0, px(1));
}

/// A logarithmic scale may start at 0, so it is really an exponential curve through both ends.
float curvature(const Scale& scale) {
    return scale.min > 0 ? std::log(scale.max / scale.min) : 5;
}

float shareOfScale(float value, const Scale& scale) {
    const float share = std::clamp((value - scale.min) / (scale.max - scale.min), 0.0F, 1.0F);
    return scale.logarithmic ? std::log1p(share * std::expm1(curvature(scale))) / curvature(scale) : share;
}

float valueOnScale(float share, const Scale& scale) {
    if (scale.logarithmic) share = std::expm1(share * curvature(scale)) / std::expm1(curvature(scale));
    return scale.min + share * (scale.max - scale.min);
}

/// To the power of ten nearest below `step`, so that files get 0.55 and not 0.5483871.
float roundedTo(float value, float step) {
    const double perUnit = std::pow(10.0, -std::floor(std::log10(step) + 1e-3));
    return static_cast<float>(std::round(value * perUnit) / perUnit) + 0.0F;
}

std::optional<float> allowedNumber(std::string_view typed, const NumberStyle& style) {
    std::string spelling(json::trim(typed));
    if (spelling.starts_with('.') || spelling.starts_with("-.")) spelling.insert(spelling.find('.'), 1, '0');
    const std::optional<double> number = json::toNumber(spelling);
    if (!number || *number < style.min || *number > style.max) return std::nullopt;
    if (style.whole && *number != std::floor(*number)) return std::nullopt;
    return static_cast<float>(*number);
}

bool axisHandle(int axis, float& value, float dragStep) {
    ImGui::InvisibleButton("axis", {px(12), ImGui::GetFrameHeight()});
    const ScopedFont font(Font::Small);
    drawCentred(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), color::axes[axis], std::string_view(&"XYZ"[axis], 1));
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    const float pixels = ImGui::IsItemActive() ? ImGui::GetIO().MouseDelta.x : 0;
    if (pixels == 0) return false;
    const float step = dragStep / uiScale();
    value = roundedTo(value + pixels * step, step);
    return true;
}

}  // namespace

float rowLabel(std::string_view label, std::string_view help, ImU32 tint) {
    const float width = std::round(std::clamp(ImGui::GetContentRegionAvail().x * 0.38F, px(84), px(170)));
    const ScopedId id(label);
    ImGui::InvisibleButton("label", {width - px(4), ImGui::GetFrameHeight()});
    drawText(ImGui::GetItemRectMin() + ImVec2(0, ImGui::GetStyle().FramePadding.y), tint, label, width - px(4));
    if (!help.empty()) tooltip(label, help);
    ImGui::SameLine(0, px(4));
    return ImGui::GetContentRegionAvail().x;
}

std::optional<std::string> textField(std::string_view label, std::string_view value, const TextFieldStyle& style) {
    const ScopedId scope(label);
    const ImGuiID id = ImGui::GetID("##text");
    std::string shown = draft.field == id ? draft.text : std::string(value);
    ScopedStyle look;
    look.variable(ImGuiStyleVar_FramePadding, px(6, 4));
    if (style.invalid) look.color(ImGuiCol_FrameBg, IM_COL32(70, 36, 42, 255));
    ImGui::SetNextItemWidth(style.width < 0 ? ImGui::GetContentRegionAvail().x : style.width);
    if (ImGui::InputTextWithHint("##text", style.hint, &shown, ImGuiInputTextFlags_AutoSelectAll)) draft = {id, shown};
    needLetters(shown);
    probe::item(label);
    if (probe::enabled()) probe::state(std::string("text/").append(label), shown);
    outlineField(style.invalid);

    const ImVec2 unit = textSize(style.unit);
    if (!style.unit.empty() && textSize(shown).x + unit.x + px(13) < ImGui::GetItemRectSize().x) {
        drawText(ImGui::GetItemRectMax() - unit - px(6, 4), color::faint, style.unit);
    }
    if (draft.field != id || ImGui::IsItemActive()) return std::nullopt;
    std::string typed = std::exchange(draft, {}).text;
    if (typed == value) return std::nullopt;
    passOfLastEntry = ImGui::GetFrameCount();
    return typed;
}

bool tookTypedText() {
    return passOfLastEntry == ImGui::GetFrameCount();
}

bool searchField(std::string_view label, std::string& query, float width) {
    const ScopedId id(label);
    const float clearWidth = query.empty() ? 0 : ImGui::GetFrameHeight() + px(4);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(26, 4));
    ImGui::SetNextItemWidth(width - clearWidth);
    bool changed =
        ImGui::InputTextWithHint("##search", std::string(label).c_str(), &query, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopStyleVar();
    needLetters(query);
    probe::item(label);
    outlineField(false);
    drawText(ImGui::GetItemRectMin() + px(6, 4), color::faint, icon::search);
    if (clearWidth > 0) {
        ImGui::SameLine(0, px(2));
        if (iconButton(icon::close, "Clear the search")) {
            query.clear();
            changed = true;
        }
    }
    return changed;
}

bool matches(std::string_view text, std::string_view query) {
    const auto sameLetter = [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); };
    while (!(query = json::trim(query)).empty()) {
        const std::string_view word = query.substr(0, query.find(' '));
        if (std::search(text.begin(), text.end(), word.begin(), word.end(), sameLetter) == text.end()) return false;
        query.remove_prefix(word.size());
    }
    return true;
}

bool slider(std::string_view label, float& value, const Scale& scale, float width) {
    static float heldShare = 0;
    const ScopedId id(label);
    ImGui::InvisibleButton("slider", {std::max(width, px(24)), ImGui::GetFrameHeight()});
    if (probe::enabled()) probe::item(std::string("slider/").append(label));
    const float radius = px(6);
    const float left = ImGui::GetItemRectMin().x + radius;
    const float length = ImGui::GetItemRectSize().x - 2 * radius;
    const float before = value;

    if (ImGui::IsItemActive()) {
        const ImGuiIO& io = ImGui::GetIO();
        const float pointed = (io.MousePos.x - left) / length;
        if (ImGui::IsItemActivated()) heldShare = shareOfScale(value, scale);
        // Taking hold of the knob does not move it; a press elsewhere on the track does.
        const bool jumps = ImGui::IsItemActivated() && std::abs(pointed - heldShare) * length > radius;
        const float fineness = io.KeyShift ? 0.1F : 1;
        heldShare = jumps ? pointed : heldShare + io.MouseDelta.x / length * fineness;
        if (jumps || io.MouseDelta.x != 0) {
            const float share = std::clamp(heldShare, 0.0F, 1.0F);
            const float step = (valueOnScale(share + 0.01F, scale) - valueOnScale(share, scale)) * fineness;
            const float exact = valueOnScale(share, scale);
            value = std::clamp(scale.whole ? std::round(exact) : roundedTo(exact, step), scale.min, scale.max);
        }
    }

    const float middle = std::round(ImGui::GetItemRectMin().y + ImGui::GetFrameHeight() / 2);
    const float knob = left + shareOfScale(value, scale) * length;
    const float origin = scale.min < 0 ? left + shareOfScale(0, scale) * length : left - radius;
    const bool lively = ImGui::IsItemHovered() || ImGui::IsItemActive();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled({left - radius, middle - px(2)}, {left + length + radius, middle + px(2)},
                       ImGui::GetColorU32(color::hovered), px(2));
    list.AddRectFilled({std::min(origin, knob), middle - px(2)}, {std::max(origin, knob), middle + px(2)},
                       ImGui::GetColorU32(color::accentFill), px(2));
    list.AddCircleFilled({knob, middle}, radius,
                         ImGui::GetColorU32(lively ? IM_COL32_WHITE : IM_COL32(206, 206, 216, 255)));
    return value != before;
}

std::string shortNumber(float value) {
    if (value == 0) return "0";
    return json::formatNumber(roundedTo(value, std::min(std::max(std::abs(value), 1e-4F) * 1e-3F, 1.0F)));
}

bool numberField(std::string_view label, float& value, const NumberStyle& style, float width, std::string& complaint) {
    const ImGuiID id = ImGui::GetID(label.data(), label.data() + label.size());
    const Refusal* refusal = refusalOf(id, value);
    const bool refused = refusal != nullptr;
    if (refused) {
        complaint = fmt::format("\"{}\" is not a {}number from {} to {}.", refusal->text, style.whole ? "whole " : "",
                                style.min, style.max);
    }
    const std::optional<std::string> typed = textField(label, refused ? refusal->text : shortNumber(value),
                                                       {.width = width, .invalid = refused, .unit = style.unit});
    if (!typed) return false;
    const std::optional<float> number = allowedNumber(*typed, style);
    if (!number) {
        refusals[id] = {*typed, value};
        return false;
    }
    refusals.erase(id);
    value = *number;
    return true;
}

bool numberRow(std::string_view label, float& value, const NumberStyle& style) {
    float width = rowLabel(label, style.help);
    bool changed = false;
    if (style.slider) {
        changed = slider(label, value, *style.slider, width - px(66));
        ImGui::SameLine(0, px(8));
        width = px(58);
    }
    std::string complaint;
    changed = numberField(label, value, style, width, complaint) || changed;
    if (!complaint.empty()) note(Severity::Error, complaint);
    return changed;
}

bool numberRow(std::string_view label, int& value, NumberStyle style) {
    style.whole = true;
    if (style.slider) style.slider->whole = true;
    auto number = static_cast<float>(value);
    const bool changed = numberRow(label, number, style);
    value = static_cast<int>(number);
    return changed;
}

bool vectorRow(std::string_view label, glm::vec3& value, float dragStep, std::string_view help) {
    const float width = std::floor((rowLabel(label, help) - px(40)) / 3);
    const ScopedId row(label);
    bool changed = false;
    std::string complaint;
    for (int axis = 0; axis < 3; ++axis) {
        const ScopedId id(static_cast<std::size_t>(axis));
        if (axis > 0) ImGui::SameLine(0, px(2));
        changed = axisHandle(axis, value[axis], dragStep) || changed;
        ImGui::SameLine(0, 0);
        changed = numberField(fmt::format("{} {}", label, "XYZ"[axis]), value[axis], {}, width, complaint) || changed;
    }
    if (!complaint.empty()) note(Severity::Error, complaint);
    return changed;
}

bool toggleRow(std::string_view label, bool& value, std::string_view help) {
    rowLabel(label, help);
    return toggle(label, value);
}

bool choiceRow(std::string_view label, std::span<const std::string_view> options, int& chosen, std::string_view help) {
    const float width = rowLabel(label, help);
    return choice(label, options, chosen, width);
}

bool swatch(std::string_view label, Color value, float width) {
    const ScopedId id(label);
    const bool clicked = ImGui::InvisibleButton("swatch", {std::max(width, px(12)), ImGui::GetFrameHeight()});
    if (probe::enabled()) probe::item(std::string("swatch/").append(label));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ImGui::GetColorU32(packed(value)), px(4));
    list.AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                 color::withAlpha(IM_COL32_WHITE, ImGui::IsItemHovered() ? 0.6F : 0.16F), px(4), 0, px(1));
    return clicked;
}

bool colorRow(std::string_view label, glm::vec3& value, std::string_view help) {
    Color shown = colorOf(value);
    const std::string picker = std::string(label) + " picker";
    const float width = rowLabel(label, help);
    if (swatch(picker, shown, width - px(86))) openPopupBelow(picker.c_str());
    ImGui::SameLine(0, px(4));

    const ImGuiID id = ImGui::GetID(picker.c_str());
    const auto code = static_cast<float>(shown.red << 16 | shown.green << 8 | shown.blue);
    const Refusal* refusal = refusalOf(id, code);
    const std::optional<std::string> typed =
        textField(label, refusal ? refusal->text : look::toHex(shown), {.invalid = refusal != nullptr});
    if (refusal) note(Severity::Error, "That is not a colour, such as #d9ccff.");
    const std::optional<Color> parsed = typed ? look::parseColor(*typed) : std::nullopt;
    if (parsed) {
        refusals.erase(id);
        shown = *parsed;
    } else if (typed) {
        refusals[id] = {*typed, code};
    }

    bool changed = parsed.has_value();
    if (beginPopup(picker.c_str())) {
        changed = colorPicker(shown) || changed;
        ImGui::EndPopup();
    }
    if (changed) value = glm::vec3(shown.red, shown.green, shown.blue) / 255.0F;
    return changed;
}

}  // namespace scrim::editor::ui
