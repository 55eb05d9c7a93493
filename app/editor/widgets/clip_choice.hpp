#pragma once

#include <string>
#include <string_view>

#include "model/model.hpp"

namespace scrim::editor {

/// A row that lists a model's clips, with a search if there are many. `unset` is what an empty name means. Returns
/// whether the user chose.
bool clipRow(std::string_view label, std::string& clip, const model::Model& model, std::string_view unset,
             std::string_view help = {});
/// That row for a key of a path.
bool keyClipRow(std::string& clip, const model::Model& model);

}  // namespace scrim::editor
