#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

namespace scrim::look {

/// The parts end to end: the runtime's messages do without a formatting library.
std::string concat(std::initializer_list<std::string_view> parts);

/// "a", "b" or "c"
std::string listQuoted(std::span<const std::string_view> words);

}  // namespace scrim::look
