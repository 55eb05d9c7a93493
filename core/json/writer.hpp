#pragma once

#include <string>

#include "json/value.hpp"

namespace scrim::json {

/// A file's text: members in their order, two spaces a level, arrays of numbers on one line, and a final newline.
/// NaN and infinity become null, and bytes that are not UTF-8 become U+FFFD. Where that takes more than
/// `roomyBytes`, the text has no white space but the line ends of comments, and may still be longer.
std::string write(const Value& value, std::size_t roomyBytes = std::string::npos);

/// In double quotes, with escapes. Bytes that are not UTF-8 become U+FFFD.
std::string quote(const std::string& text);

/// For messages: one line, cut short with "..." after about 60 bytes.
std::string describe(const Value& value);

/// The shortest decimal that reads back as the same number, with a point in any locale.
std::string formatNumber(double number);
std::string formatNumber(float number);

}  // namespace scrim::json
