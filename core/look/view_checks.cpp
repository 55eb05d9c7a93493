#include "look/view_checks.hpp"

#include <cmath>

#include "look/lens.hpp"

namespace scrim::look {
namespace {

/// Whether its upper left 3 x 3 turns without stretching or mirroring.
bool onlyTurns(const Matrix& matrix) {
    const auto& m = matrix.elements;
    for (int a = 0; a < 12; a += 4) {
        for (int b = a; b < 12; b += 4) {
            const float dot = m[a] * m[b] + m[a + 1] * m[b + 1] + m[a + 2] * m[b + 2];
            if (std::abs(dot - (a == b ? 1.0F : 0.0F)) > 1e-3F) return false;
        }
    }
    return (m[1] * m[6] - m[2] * m[5]) * m[8] + (m[2] * m[4] - m[0] * m[6]) * m[9] +
               (m[0] * m[5] - m[1] * m[4]) * m[10] >
           0;
}

}  // namespace

const char* faultOfView(const Matrix& view, const Matrix& projection) {
    const auto& m = view.elements;
    if (!isFinite(widened(view))) return "The view must be finite.";
    if (onlyTurns(projection) && projection.elements[15] == 1 && !onlyTurns(view))
        return "The view and the projection are swapped, or the view has the projection multiplied in.";
    if (std::abs(m[3]) + std::abs(m[7]) + std::abs(m[11]) + std::abs(m[15] - 1) > 1e-4F)
        return "The view is transposed, or is no view: its last row is not (0, 0, 0, 1). Give it column by column.";
    return nullptr;
}

// A minimised window has no aspect, so its projection or its pixel ratio is seldom finite.
void warnOfEmptyViewport(Reporter& reporter, const Matrix& projection, float pixelRatio) {
    if (!(pixelRatio > 0) || !isFinite(widened(projection))) return;
    reporter.log(Severity::Warning, "empty-viewport", {},
                 [] { return "The frame's viewport is empty, so nothing is drawn. Set it as the scene's was."; });
}

void warnIfOversized(Reporter& reporter, const Viewport& viewport, int width, int height) {
    const int right = viewport.x + viewport.width, top = viewport.y + viewport.height;
    if (width == 0 || (right <= width && top <= height)) return;
    reporter.log(Severity::Warning, "oversized-viewport", {}, [&] {
        return "The frame's viewport reaches to " + std::to_string(right) + " x " + std::to_string(top) +
               ", but its targets are only " + std::to_string(width) + " x " + std::to_string(height) + ".";
    });
}

}  // namespace scrim::look
