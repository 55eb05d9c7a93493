// The rows of the look's page.
#pragma once

#include "analysis/final_color.hpp"
#include "editor/session/dialogs.hpp"
#include "editor/session/selection.hpp"

namespace scrim::editor {

/// Of the one picker of a final colour that is open.
struct FinalColorPick {
    Color wanted;
    analysis::ColorSolution solution;
    std::string mistyped;
};

/// One value of the look: its label, its widget, the mark and the revert of an override, and its problem.
void drawLookRow(Document& document, Selection& selection, const look::Key& key, FinalColorPick& pick);
/// A swatch of what the colour at `key` becomes after tone mapping and grade. It opens a picker for that final colour,
/// which solves for the preset's value.
void drawFinalColor(Document& document, Selection& selection, const look::Key& key, FinalColorPick& pick, float width);
/// In a picker: closes it and hands over to the eyedropper, whose colour goes to `picked`.
void drawEyedropperButton(Selection& selection, std::function<void(Color)> picked);
/// Side by side, one for each hue of the section, with its brightness.
void drawColorWheels(Document& document, Selection& selection, const look::Section& section);
/// Chooses whose style the silhouette's rows edit, and adds, renames and removes groups. An empty `group` is everyone.
/// Returns whether that one has a style to edit.
bool drawGroupChooser(Document& document, Dialogs& dialogs, std::string& group);
/// The look's problem at that JSON path, if it has one, as a note.
void drawProblemAt(const Document& document, const std::string& path);

/// The groups of the look and those of the stage's characters, each once.
std::vector<std::string> knownGroups(const Document& document);
std::string clipboardText();

}  // namespace scrim::editor
