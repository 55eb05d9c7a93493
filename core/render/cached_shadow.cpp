#include "render/cached_shadow.hpp"

#include <algorithm>
#include <functional>
#include <string_view>

#include "render/painter.hpp"

namespace scrim::render {
namespace {

/// A blended part casts only where it is all but solid: hair does, water and glass do not.
constexpr float solidAlpha = 0.9F;

float castingCutoff(const Draw& draw) {
    return draw.has(feature::blended) ? solidAlpha : draw.rules.depthCutoff;
}

template <class Value>
void mixIn(std::size_t& hash, const Value& value) {
    const std::string_view bytes(reinterpret_cast<const char*>(&value), sizeof value);
    hash = (hash ^ std::hash<std::string_view>{}(bytes)) * 0x9e3779b1U + 1;
}

void mixInCaster(std::size_t& hash, const Draw& draw) {
    mixIn(hash, draw.gpu->serial);
    mixIn(hash, draw.partToWorld);
    mixIn(hash, draw.bounds);  // Tells one held pose from another.
    if (draw.has(feature::clipped)) mixIn(hash, draw.instance->clipPlane);
    if (draw.instance->sprite) mixIn(hash, draw.instance->uvWindow);
}

}  // namespace

bool castsShadow(const Draw& draw) {
    if (draw.primitive->topology != model::Topology::Triangles || draw.outlineHull || draw.sky) return false;
    if (draw.material->depthWrite == false) return false;  // Labels, markers and smoke.
    return !draw.has(feature::blended) || draw.material->baseColor.a >= solidAlpha;
}

void CachedShadow::draw(Device& device, const DrawList& list, const glm::mat4& viewProjection,
                        std::span<const Caster> casters, const Place& place) {
    const gl::Api& gl = device.gl;
    std::size_t contents = 0;
    mixIn(contents, viewProjection);
    bool anyMoves = false;
    for (const Caster& caster : casters) {
        anyMoves |= caster.draw->moves;
        if (!caster.draw->moves) mixInCaster(contents, *caster.draw);
    }
    if (whole_ == contents && !anyMoves) return;

    const auto drawThose = [&](bool moving) {
        Painter painter(device, list, viewProjection);
        for (const auto& [draw, extra] : casters) {
            if (draw->moves != moving) continue;
            painter.depth(*draw, castingCutoff(*draw), extra | (draw->opacity < 1 ? feature::dithered : 0));
        }
    };
    const auto [low, high] = place.pixels;
    gl.Viewport(low.x, low.y, high.x - low.x, high.y - low.y);
    gl.Scissor(low.x, low.y, high.x - low.x, high.y - low.y);
    gl.BindFramebuffer(GL_FRAMEBUFFER, place.still);
    if (still_ != contents) {
        still_ = 0;
        gl.Clear(GL_DEPTH_BUFFER_BIT);
        drawThose(false);
        still_ = contents;
    }
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, place.whole);
    if (whole_ != contents) {
        gl.BlitFramebuffer(low.x, low.y, high.x, high.y, low.x, low.y, high.x, high.y, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    }
    whole_ = anyMoves ? 0 : contents;
    if (anyMoves) drawThose(true);
}

CastingScope::CastingScope(const gl::Api& gl) : gl_(gl) {
    setDepthReversed(gl, false);
    gl.Enable(GL_DEPTH_TEST);
    gl.Enable(GL_POLYGON_OFFSET_FILL);
    gl.PolygonOffset(1.5F, 4);
}

CastingScope::~CastingScope() {
    gl_.Disable(GL_POLYGON_OFFSET_FILL);
    gl_.Disable(GL_DEPTH_TEST);
    setDepthReversed(gl_, true);
}

}  // namespace scrim::render
