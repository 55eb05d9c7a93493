#include "render/shadow_maps.hpp"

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

bool castsShadow(const Draw& draw) {
    if (draw.primitive->topology != model::Topology::Triangles || draw.outlineHull || draw.sky) return false;
    if (draw.material->depthWrite == false) return false;  // Labels, markers and smoke.
    return !draw.has(feature::blended) || draw.material->baseColor.a >= solidAlpha;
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

glm::mat4 projectionOnto(const model::Bounds& box) {
    const glm::vec3 scale = glm::vec3(2, 2, -2) / box.size();
    glm::mat4 projection(1);
    for (int axis = 0; axis < 3; ++axis) projection[axis][axis] = scale[axis];
    projection[3] = glm::vec4(-box.center() * scale, 1);
    return projection;
}

void drawCasters(Device& device, const DrawList& list, const glm::mat4& viewProjection,
                 const std::vector<const Draw*>& casters) {
    Painter painter(device, list, viewProjection);
    for (const Draw* draw : casters)
        painter.depth(*draw, castingCutoff(*draw), draw->opacity < 1 ? feature::dithered : 0);
}

}  // namespace

void ShadowMaps::draw(Device& device, const DrawList& list, const ShadowFit& fit, const Budget& budget) {
    const int side = budget.shadowSize;
    const gl::Api& gl = device.gl;
    const int count = static_cast<int>(fit.cascades.size());
    gl.ActiveTexture(GL_TEXTURE0 + ShadowUnit);
    if (side != side_ || count > layerCount_) {
        side_ = 0;  // So that a failure is tried again.
        still_ = allocate(gl, side, count);
        whole_ = allocate(gl, side, count);
        side_ = side;
        layerCount_ = count;
    }

    gl.Viewport(0, 0, side, side);
    setDepthReversed(gl, false);  // The sun's depth is linear, in whole numbers.
    gl.Enable(GL_DEPTH_TEST);
    gl.Enable(GL_DEPTH_CLAMP);  // What stands between the box and the sun is pressed flat onto its near side.
    gl.Enable(GL_POLYGON_OFFSET_FILL);
    gl.PolygonOffset(1.5F, 4);
    for (int layer = 0; layer < count; ++layer) {
        drawCascade(device, list, layer, projectionOnto(fit.cascades[layer].box) * fit.worldToSun);
    }
    gl.Disable(GL_POLYGON_OFFSET_FILL);
    gl.Disable(GL_DEPTH_CLAMP);
    gl.Disable(GL_DEPTH_TEST);
    setDepthReversed(gl, true);

    gl.ActiveTexture(GL_TEXTURE0 + ShadowUnit);
    gl.BindTexture(GL_TEXTURE_2D_ARRAY, whole_.texture.name());
    // A filtered comparison is free on a GPU, and a sixth of the frame on a software rasteriser.
    const GLint filter = device.software && budget.shadows == feature::plainShadows ? GL_NEAREST : GL_LINEAR;
    gl.TexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, filter);
    gl.TexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, filter);
}

ShadowMaps::Layers ShadowMaps::allocate(const gl::Api& gl, int side, int count) {
    Layers layers{gl::Texture(gl)};
    gl.BindTexture(GL_TEXTURE_2D_ARRAY, layers.texture.name());
    gl.TexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT16, side, side, count, 0, GL_DEPTH_COMPONENT,
                  GL_UNSIGNED_SHORT, nullptr);
    gl.TexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.TexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl.TexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    for (int layer = 0; layer < count; ++layer) {
        layers.framebuffers[layer] = gl::Framebuffer(gl);
        gl.BindFramebuffer(GL_FRAMEBUFFER, layers.framebuffers[layer].name());
        gl.FramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, layers.texture.name(), 0, layer);
        gl.DrawBuffer(GL_NONE);
        gl.ReadBuffer(GL_NONE);
        requireComplete(gl, glm::ivec2(side));
    }
    return layers;
}

void ShadowMaps::drawCascade(Device& device, const DrawList& list, int layer, const glm::mat4& viewProjection) {
    const gl::Api& gl = device.gl;
    Frustum frustum(viewProjection);
    frustum.planes[4] = {0, 0, 0, 1};  // It is open toward the sun.

    std::size_t contents = 0;
    mixIn(contents, viewProjection);
    stillCasters_.clear();
    movingCasters_.clear();
    for (const Draw& draw : list.all()) {
        if (!castsShadow(draw) || !frustum.touches(draw.bounds)) continue;
        (draw.moves ? movingCasters_ : stillCasters_).push_back(&draw);
        if (!draw.moves) mixInCaster(contents, draw);
    }

    gl.BindFramebuffer(GL_FRAMEBUFFER, still_.framebuffers[layer].name());
    if (still_.contents[layer] != contents) {
        still_.contents[layer] = 0;
        gl.Clear(GL_DEPTH_BUFFER_BIT);
        drawCasters(device, list, viewProjection, stillCasters_);
        still_.contents[layer] = contents;
    }
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, whole_.framebuffers[layer].name());
    if (whole_.contents[layer] != contents) {
        gl.BlitFramebuffer(0, 0, side_, side_, 0, 0, side_, side_, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    }
    whole_.contents[layer] = movingCasters_.empty() ? contents : 0;
    drawCasters(device, list, viewProjection, movingCasters_);
}

}  // namespace scrim::render
