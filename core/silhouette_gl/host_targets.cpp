#include "silhouette_gl/host_targets.hpp"

namespace scrim::silhouette {
namespace {

Viewport areaToCopy(const Plan& plan, const Round& round) {
    const Rect area = round.pixels().moved(plan.viewport.x, plan.viewport.y);
    return {area.left, area.bottom, area.right - area.left, area.top - area.bottom};
}

std::array<int, 2> roomForCopy(const Viewport& viewport) {
    const Rect whole = Rect{0, 0, viewport.x + viewport.width, viewport.y + viewport.height}.toTiles().toPixels();
    return {whole.right, whole.top};
}

}  // namespace

void HostTargets::note(const Frame& frame, Mode mode) {
    host_.startFrame({.color = frame.color,
                      .depthTexture = frame.depth,
                      .depthFramebuffer = frame.depthFramebuffer.value_or(frame.color)},
                     frame.targetsUnchanged, frame.viewport, mode);
}

Targets HostTargets::describe(const Frame& frame) {
    // A host that only steps the rails may have no colour buffer.
    const bool gamma = host_.color().hasColor() && host_.color().needsEncoding(frame.encoding);
    const float depthStep = host_.depthStep();
    const bool multisampled = frame.depth == 0 && host_.depthBuffer().isMultisampled();
    const auto [width, height] = host_.size(true);
    return {gamma, multisampled, depthStep, width, height};
}

GLuint HostTargets::depth(const Plan& plan, const Round& round) {
    if (host_.names().depthTexture != 0) return host_.names().depthTexture;
    return host_.copyOfDepth(areaToCopy(plan, round), roomForCopy(plan.viewport));
}

GLuint HostTargets::color(const Plan& plan, const Round& round) {
    return host_.copyOfColor(host_.color().colorFormat(), areaToCopy(plan, round), roomForCopy(plan.viewport));
}

}  // namespace scrim::silhouette
