// Mistakes in how a host describes its view, which every pass names in the same words.
#pragma once

#include "look/reporter.hpp"
#include "scrim/view.hpp"

namespace scrim::look {

/// Why a view matrix cannot be used, or null. Lens judges the projection.
const char* faultOfView(const Matrix& view, const Matrix& projection);

/// For a pass that has only ever had empty viewports. It says nothing if the window seems minimised.
void warnOfEmptyViewport(Reporter& reporter, const Matrix& projection, float pixelRatio);

/// The targets' size is 0 where it is not known.
void warnIfOversized(Reporter& reporter, const Viewport& viewport, int width, int height);

}  // namespace scrim::look
