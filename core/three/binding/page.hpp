// What the binding asks of the page.
#pragma once

#include <span>

#include "scrim/look.hpp"
#include "three/binding/exchange.hpp"

namespace scrim::three {

/// There is one, since calls do not overlap.
FrameRecord& frameRecord();

GlFunction loadGlOfPage(const char* name);
void logToPage(const Problem& problem);
void drawTwinsInPage(std::span<const TwinRecord> twins);
std::optional<std::string> readFileOfPage(const std::string& path);

}  // namespace scrim::three
