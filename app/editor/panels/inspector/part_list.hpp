#pragma once

#include "editor/panels/inspector/form.hpp"

namespace scrim::editor {

/// A model's parts, each of which can be hidden, made a blocker or made to write no depth.
void drawParts(Form& form, stage::Item& item, stage::Role role, const model::Model& model, std::string& query);

}  // namespace scrim::editor
