// The widgets of fields.hpp that choose a colour by its hue.
#include <algorithm>
#include <array>
#include <cmath>

#include "editor/widgets/fields.hpp"
#include "editor/widgets/probe.hpp"

namespace scrim::editor::ui {
namespace {

/// Hue, saturation and value, each 0..1.
using Hsv = std::array<float, 3>;

Color colorOfHsv(const Hsv& hsv) {
    glm::vec3 channels;
    ImGui::ColorConvertHSVtoRGB(hsv[0], hsv[1], hsv[2], channels.r, channels.g, channels.b);
    return colorOf(channels);
}

bool hsvField(std::string_view label, float& share, float whole, std::string_view unit, std::string& complaint) {
    const ImVec2 start = ImGui::GetCursorScreenPos();
    ImGui::Dummy({px(14), ImGui::GetFrameHeight()});
    drawText(start + px(1, 4), color::dim, label.substr(0, 1));
    ImGui::SameLine(0, 0);
    float shown = std::round(share * whole);
    const bool changed = numberField(label, shown, {.min = 0, .max = whole, .unit = unit}, px(58), complaint);
    tooltip(label);
    if (changed) share = shown / whole;
    return changed;
}

ImVec2 wheelOffset(look::Tint tint, float radius) {
    const look::WheelPoint point = look::pointOf(tint);
    return ImVec2(point.x, -point.y) * radius;
}

void drawWheelFace(ImVec2 centre, float radius) {
    constexpr int sectors = 48;
    const auto rimColor = [](float hue) { return packed(colorOfHsv({hue / 360, 0.75F, 0.85F})); };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
    list.PrimReserve(3 * sectors, 3 * sectors);
    for (int sector = 0; sector < sectors; ++sector) {
        list.PrimVtx(centre, white, IM_COL32(118, 118, 118, 255));
        for (const int edge : {sector, sector + 1}) {
            const float hue = 360.0F * static_cast<float>(edge) / sectors;
            list.PrimVtx(centre + wheelOffset({hue, 1}, radius), white, rimColor(hue));
        }
    }
    list.AddCircle(centre, radius, color::panel, sectors, px(2));  // Triangles alone have a jagged edge.
    const ImU32 cross = color::withAlpha(IM_COL32_BLACK, 0.35F);
    list.AddRectFilled(centre - px(4, 0), centre + px(5, 1), cross);
    list.AddRectFilled(centre - px(0, 4), centre + px(1, 5), cross);
}

}  // namespace

bool colorPicker(Color& value) {
    // Kept from pass to pass, since a grey has no hue, and eight bits a channel would make a dark colour's creep.
    static Hsv hsv{};
    if (colorOfHsv(hsv) != value) {
        const ImVec4 channels = ImGui::ColorConvertU32ToFloat4(packed(value));
        ImGui::ColorConvertRGBtoHSV(channels.x, channels.y, channels.z, hsv[0], hsv[1], hsv[2]);
    }
    ImGui::SetNextItemWidth(px(232));
    ImGui::ColorPicker3("##picker", hsv.data(),
                        ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoLabel |
                            ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_PickerHueBar |
                            ImGuiColorEditFlags_InputHSV);
    probe::item("colour picker");

    std::string complaint;
    hsvField("Hue", hsv[0], 360, "°", complaint);
    ImGui::SameLine(0, px(8));
    hsvField("Saturation of the colour", hsv[1], 100, "%", complaint);
    ImGui::SameLine(0, px(8));
    hsvField("Value of the colour", hsv[2], 100, "%", complaint);
    if (!complaint.empty()) note(Severity::Error, complaint);
    return std::exchange(value, colorOfHsv(hsv)) != colorOfHsv(hsv);
}

bool colorWheel(std::string_view label, look::Tint& value, float diameter) {
    static ImVec2 held;
    static bool wasReset = false;
    const ScopedId id(label);
    ImGui::InvisibleButton("wheel", {diameter, diameter});
    if (probe::enabled()) probe::item(std::string("wheel/").append(label));
    const ImVec2 centre = ImGui::GetItemRectMin() + ImVec2(diameter, diameter) * 0.5F;
    const float knobRadius = px(5);
    const float radius = diameter / 2 - px(2);
    const look::Tint before = value;

    const ImGuiIO& io = ImGui::GetIO();
    bool moved = false;
    if (ImGui::IsItemActivated()) {
        // As on a slider, taking hold of the knob does not move it.
        held = wheelOffset(value, radius);
        const ImVec2 away = io.MousePos - centre - held;
        wasReset = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        moved = !wasReset && std::hypot(away.x, away.y) > knobRadius;
        if (moved) held = held + away;
        if (wasReset) value.amount = 0;
    } else if (ImGui::IsItemActive() && !wasReset) {
        moved = io.MouseDelta.x != 0 || io.MouseDelta.y != 0;
        held = held + io.MouseDelta * (io.KeyShift ? 0.1F : 1);
    }
    if (moved) value = rounded(look::tintAt({held.x / radius, -held.y / radius}));

    drawWheelFace(centre, radius);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 knob = centre + wheelOffset(value, radius);
    list.AddCircle(knob, knobRadius, color::withAlpha(IM_COL32_BLACK, 0.55F), 0, px(4));
    list.AddCircle(knob, knobRadius, IM_COL32_WHITE, 0, px(2));
    return value.hue != before.hue || value.amount != before.amount;
}

look::Tint rounded(look::Tint tint) {
    return {std::fmod(std::round(tint.hue), 360.0F), std::round(tint.amount * 100) / 100};
}

}  // namespace scrim::editor::ui
