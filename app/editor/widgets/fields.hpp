// Widgets that edit values. Each returns whether the user changed the value in this pass.
#pragma once

#include <cmath>
#include <glm/vec3.hpp>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "editor/widgets/widgets.hpp"
#include "look/color_wheel.hpp"
#include "scrim/character_silhouette.hpp"

namespace scrim::editor::ui {

/// Starts a row with its label, which is then the last item, and leaves the cursor where the value goes. Returns the
/// width that is left.
float rowLabel(std::string_view label, std::string_view help = {}, ImU32 tint = color::dim);

struct TextFieldStyle {
    float width = -1;  ///< Negative fills the line.
    bool invalid = false;
    const char* hint = "";
    std::string_view unit;
};

/// Shows `value`, and gives what was typed over it once Enter is pressed or the focus moves on. Escape discards that.
std::optional<std::string> textField(std::string_view label, std::string_view value, const TextFieldStyle& style = {});

/// Whether a text field has given its text in this pass. A click elsewhere makes it do so with the button down.
bool tookTypedText();

/// Changes `query` with every letter.
bool searchField(std::string_view label, std::string& query, float width);
/// Whether every word of `query` is somewhere in `text`, in any letter case.
bool matches(std::string_view text, std::string_view query);

struct Scale {
    float min = 0;
    float max = 1;
    bool whole = false;
    bool logarithmic = false;
};

/// A track and a knob, with no text. It gives round numbers, and finer ones with Shift.
bool slider(std::string_view label, float& value, const Scale& scale, float width);

/// "0.55": as many digits as a field has room for.
std::string shortNumber(float value);

struct NumberStyle {
    /// Without one there is only the text.
    std::optional<Scale> slider;
    float min = -1e6F;  ///< What may be typed.
    float max = 1e6F;
    bool whole = false;
    std::string_view unit;
    std::string_view help;
};

/// The text alone. Sets `complaint` while it holds text that it refused.
bool numberField(std::string_view label, float& value, const NumberStyle& style, float width, std::string& complaint);

/// Whole rows. Text that is not an allowed number stays in its field, marked, with the reason beneath, and leaves the
/// value alone.
bool numberRow(std::string_view label, float& value, const NumberStyle& style);
bool numberRow(std::string_view label, int& value, NumberStyle style);
/// Dragging an axis's letter changes it by `dragStep` a pixel.
bool vectorRow(std::string_view label, glm::vec3& value, float dragStep, std::string_view help = {});
bool toggleRow(std::string_view label, bool& value, std::string_view help = {});
bool choiceRow(std::string_view label, std::span<const std::string_view> options, int& chosen,
               std::string_view help = {});

template <class Enum>
bool enumRow(std::string_view label, std::initializer_list<std::string_view> options, Enum& value,
             std::string_view help = {}) {
    int chosen = static_cast<int>(value);
    const bool changed = choiceRow(label, {options.begin(), options.size()}, chosen, help);
    value = static_cast<Enum>(chosen);
    return changed;
}

inline ImU32 packed(Color value) {
    return IM_COL32(value.red, value.green, value.blue, 255);
}

/// From sRGB, 0..1.
inline Color colorOf(glm::vec3 channels) {
    const auto byte = [](float channel) { return static_cast<std::uint8_t>(std::lround(channel * 255)); };
    return {byte(channels.r), byte(channels.g), byte(channels.b)};
}

/// A button of that colour.
bool swatch(std::string_view label, Color value, float width);
/// A swatch that opens a picker, and the colour as text. `value` is sRGB, 0..1.
bool colorRow(std::string_view label, glm::vec3& value, std::string_view help = {});
/// A square of saturation and value beside a bar of hue, over the three in degrees and per cent.
bool colorPicker(Color& value);
/// A disc of hues, grey in the middle, with a knob. It gives rounded() values.
bool colorWheel(std::string_view label, look::Tint& value, float diameter);
/// To a degree and a hundredth.
look::Tint rounded(look::Tint tint);

}  // namespace scrim::editor::ui
