#pragma once

#include <scrim/look.hpp>
#include <string>

namespace scrim::render {

/// The text of a .cube file that does to a tone-mapped picture what the look's grade does, the vignette aside: 33
/// points a side, sRGB in and out, red fastest. Values may lie outside 0..1, to be clipped after the look-up.
std::string gradeTable(const Look& look);

}  // namespace scrim::render
