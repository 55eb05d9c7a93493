#pragma once

#include "analysis/audit.hpp"
#include "capture/page.hpp"

namespace scrim::capture {

/// Close-ups of a finished audit's worst moments, each with its time and contrast; red below `leastContrast`.
model::Image contactSheet(analysis::Audit& audit, const Subject& subject, double leastContrast);

}  // namespace scrim::capture
