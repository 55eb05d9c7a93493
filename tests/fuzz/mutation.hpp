#pragma once

#include <cstdint>
#include <string>

namespace scrim::fuzz {

/// A few changes to a JSON or GLB file, most of which leave it well formed. Random bytes seldom get past the parser.
std::string mutated(const std::string& file, std::uint32_t seed);

}  // namespace scrim::fuzz
