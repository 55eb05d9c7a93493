// Text, buttons, menus and sections in the editor's style. Every string here is plain text: neither "%s" nor "##"
// means anything, so names from files are safe. A widget's label is its ImGui id; push another where labels repeat.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "editor/session/pacing.hpp"
#include "editor/session/picture.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/theme.hpp"
#include "scrim/problem.hpp"

namespace scrim::editor::ui {

ImVec2 textSize(std::string_view text, float wrapWidth = -1);
/// `text`, cut short with an ellipsis if it is wider than `width`.
std::string shortened(std::string_view text, float width);
/// Into the current window's draw list, from its top left corner, on one line.
void drawText(ImVec2 position, ImU32 tint, std::string_view text, float maxWidth = FLT_MAX);
void drawCentred(ImVec2 min, ImVec2 max, ImU32 tint, std::string_view text);
/// Text on a dark plate, legible over any picture. `pivot` is the plate's point at `position`: {0.5, 1} is the middle
/// of its lower edge.
void drawBadge(ImVec2 position, ImVec2 pivot, std::string_view text, ImU32 tint = color::text);

void drawPicture(const Picture& picture, ImVec2 min, ImVec2 max, float rounding = 0, float opacity = 1);

void text(std::string_view text, ImU32 tint = color::text);
void paragraph(std::string_view text, ImU32 tint = color::dim);
/// A quiet title over a run of rows.
void heading(std::string_view text);
/// A warning or an error, with its icon, wrapped.
void note(Severity severity, std::string_view text);
/// Fills a panel that has nothing to show with what to do about it.
void emptyState(const char* glyph, std::string_view advice);
void gap(float logical = 4);
/// Puts the next item, which is `width` wide, at the right end of the current line.
void alignRight(float width);
void progressBar(float share, float width);

/// For the last item, once the pointer has rested on it.
void tooltip(std::string_view title, std::string_view body = {}, std::string_view footnote = {});

enum class Emphasis { Normal, Primary, Quiet };

struct ButtonStyle {
    const char* icon = nullptr;
    Emphasis emphasis = Emphasis::Normal;
    float width = 0;  ///< 0 fits the label; negative fills the line.
    bool on = false;
    bool dropDown = false;
    /// What it says, where that changes and the label only names it.
    std::string_view caption;
};

float buttonWidth(std::string_view label, const ButtonStyle& style = {});
bool button(std::string_view label, const ButtonStyle& style = {});
/// A square button. `label` and `help` make its tooltip.
bool iconButton(const char* glyph, std::string_view label, bool on = false, std::string_view help = {});
/// A quieter one, for the end of a line in a list: only its glyph shows that it is on.
bool markButton(const char* glyph, std::string_view label, bool on, std::string_view help = {});
bool toggle(std::string_view label, bool& value);
float toggleWidth();
/// One of a few, side by side, over `width`.
bool segmented(std::string_view label, std::span<const std::string_view> options, int& chosen, float width);
/// The same if they fit, and else a drop-down list.
bool choice(std::string_view label, std::span<const std::string_view> options, int& chosen, float width);
float tabWidth(std::string_view label, std::string_view count);
bool tab(std::string_view label, bool active, std::string_view count = {}, ImU32 countTint = color::dim);
/// A whole line of a list, with nothing on it. Later items may lie over its last `reserved` pixels.
bool listRow(std::string_view label, bool selected, float height, float reserved = 0);

/// While any of these three is true, add the contents and then call ImGui::EndPopup(), or EndMenu() for the last.
bool beginDropDown(std::string_view label, const ButtonStyle& style);
bool beginPopup(const char* id);
bool beginSubmenu(const char* label, bool enabled = true);
/// Opens that popup below the last item, or above it where there is no room.
void openPopupBelow(const char* id);

struct MenuItemStyle {
    std::string_view shortcut;
    bool checked = false;
    bool enabled = true;
    bool closes = true;  ///< Its menu, once it is chosen.
};

bool menuItem(std::string_view label, const MenuItemStyle& style = {});

struct SectionStyle {
    bool openAtFirst = false;
    bool forceOpen = false;
    bool marked = false;  ///< Shows the dot of an override.
    /// With this the header carries a switch, and only a section that is on opens.
    bool* on = nullptr;
    std::string_view help;
};

/// A header that folds. Returns whether to draw what is under it. Afterwards it is the last item.
bool section(std::string_view label, const SectionStyle& style = {});
/// A smaller fold, within a section.
bool disclosure(std::string_view label, bool marked = false, bool forceOpen = false);

/// Opens the section or the smaller fold of that label.
void unfold(std::string_view label);

/// Starts a centred dialog that blocks the rest; finish it with ImGui::EndPopup() if this is true. A height of 0 fits.
bool beginDialog(const char* id, std::string_view title, ImVec2 size);

/// A rectangle of the window.
struct Box {
    ImVec2 min;
    ImVec2 max;

    ImVec2 size() const { return max - min; }
    /// Each cuts a strip off, and returns it.
    Box takeLeft(float width) { return {min, {min.x += width, max.y}}; }
    Box takeTop(float height) { return {min, {max.x, min.y += height}}; }
    Box takeRight(float width) { return {{max.x -= width, min.y}, max + ImVec2(width, 0)}; }
    Box takeBottom(float height) { return {{min.x, max.y -= height}, max + ImVec2(0, height)}; }
};

struct RegionStyle {
    ImU32 fill = 0;
    ImVec2 padding;
    bool scrolls = false;
    bool menuBar = false;
};

/// A fixed part of the window. Always finish it with ImGui::End().
void beginRegion(const char* id, const Box& box, const RegionStyle& style);
/// A plate that floats over the picture, as tall as its contents. Always finish it with ImGui::End().
void beginCard(const char* id, ImVec2 position, ImVec2 pivot, float width, float maxHeight);
/// A thin upright line between groups of buttons, on the current line.
void divider();

/// Pushes an ImGui id until it goes out of scope.
class ScopedId {
public:
    explicit ScopedId(std::string_view id) { ImGui::PushID(id.data(), id.data() + id.size()); }
    explicit ScopedId(std::size_t index) { ImGui::PushID(static_cast<int>(index)); }
    ~ScopedId() { ImGui::PopID(); }
    ScopedId(const ScopedId&) = delete;
    ScopedId& operator=(const ScopedId&) = delete;
};

}  // namespace scrim::editor::ui
