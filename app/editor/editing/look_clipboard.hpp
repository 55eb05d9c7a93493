// Values and sections as the text that is copied and pasted. It is a preset's JSON, so it goes to and from a text
// editor too.
#pragma once

#include <string>
#include <string_view>

#include "look/preset.hpp"

namespace scrim::editor {

/// As a field shows it: "0.55", "#d9ccff", "add".
std::string valueText(const json::Value& value);

/// A preset that holds every value of that section alone. With a `group`, the section holds that group's style.
std::string copySection(const Look& look, const look::Section& section, const std::string& group = {});

/// Makes the section, or the group, what `text` has for it, overriding only the values that differ. Throws
/// scrim::Error, with nothing changed, if the text is no valid preset or says nothing of the section.
void pasteSection(look::Preset& preset, const look::Section& section, const std::string& group, std::string_view text);

}  // namespace scrim::editor
