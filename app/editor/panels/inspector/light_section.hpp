#pragma once

#include "editor/panels/inspector/form.hpp"
#include "editor/session/selection.hpp"

namespace scrim::editor {

/// The lights of `item`, a copy of the selected one. Attaching or detaching edits the document at once, and moves the
/// selection, with nothing noted in the form.
void drawLights(Form& form, stage::Item& item, Document& document, Selection& selection, double time);

}  // namespace scrim::editor
