#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace scrim {

/// A user's text, made so that it can neither break a line nor steer a terminal. Tabs and line ends become spaces.
/// Other controls, and bytes that are not UTF-8, are spelt as JSON would ("\u009b"), so a line of JSON keeps its value.
std::string printable(std::string_view text);

/// Takes the first character off `text`; one byte, and nothing, if it is cut short or has no start.
std::optional<unsigned> takeCharacter(std::string_view& text);

}  // namespace scrim
