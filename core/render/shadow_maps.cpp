#include "render/shadow_maps.hpp"

namespace scrim::render {
namespace {

glm::mat4 projectionOnto(const model::Bounds& box) {
    const glm::vec3 scale = glm::vec3(2, 2, -2) / box.size();
    glm::mat4 projection(1);
    for (int axis = 0; axis < 3; ++axis) projection[axis][axis] = scale[axis];
    projection[3] = glm::vec4(-box.center() * scale, 1);
    return projection;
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
        cascades_ = {};
        side_ = side;
        layerCount_ = count;
    }

    const CastingScope scope(gl);
    gl.Enable(GL_DEPTH_CLAMP);  // What stands between the box and the sun is pressed flat onto its near side.
    for (int layer = 0; layer < count; ++layer) {
        drawCascade(device, list, layer, projectionOnto(fit.cascades[layer].box) * fit.worldToSun);
    }
    gl.Disable(GL_DEPTH_CLAMP);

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
    Frustum frustum(viewProjection);
    frustum.planes[4] = {0, 0, 0, 1};  // It is open toward the sun.
    casters_.clear();
    for (const Draw& draw : list.all()) {
        if (castsShadow(draw) && frustum.touches(draw.bounds)) casters_.push_back({&draw});
    }
    cascades_[layer].draw(
        device, list, viewProjection, casters_,
        {still_.framebuffers[layer].name(), whole_.framebuffers[layer].name(), {{0, 0}, {side_, side_}}});
}

}  // namespace scrim::render
