#include "render/picking.hpp"

#include <bit>

#include "render/painter.hpp"

namespace scrim::render {
namespace {

/// A draw's index + 1, doubled, so that 0 is nothing and an odd code is a cover.
std::uint32_t pickCode(std::size_t index, bool cover) {
    return static_cast<std::uint32_t>(index + 1) * 2 + (cover ? 1 : 0);
}

std::optional<Surface> readSurface(const gl::Api& gl, const DrawList& list, const Camera& camera) {
    std::array<std::uint32_t, 4> found{};
    gl.ReadPixels(0, 0, 1, 1, GL_RGBA_INTEGER, GL_UNSIGNED_INT, found.data());
    if (found[0] == 0) return std::nullopt;
    const Draw& draw = list.all()[found[0] / 2 - 1];
    const glm::vec3 position(std::bit_cast<float>(found[1]), std::bit_cast<float>(found[2]),
                             std::bit_cast<float>(found[3]));
    return Surface{.item = draw.instance->item,
                   .id = draw.instance->id,
                   .part = draw.part,
                   .distance = camera.distanceTo(position),
                   .position = camera.origin + position,
                   .cover = found[0] % 2 != 0};
}

}  // namespace

Pick pickPixel(Device& device, const DrawList& list, const Camera& camera, glm::ivec2 pixel) {
    const gl::Api& gl = device.gl;
    gl::Target depth;
    gl::Target codes;
    resize(gl, depth, {1, 1}, gl::formats::floatDepth);
    resize(gl, codes, {1, 1}, gl::formats::integers);
    gl.BindFramebuffer(GL_FRAMEBUFFER, codes.framebuffer());
    gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth.depth(), 0);
    // Moving the viewport, not the projection, leaves every edge and derivative as the frame had it.
    gl.Viewport(-pixel.x, -pixel.y, camera.size.x, camera.size.y);
    gl.Enable(GL_DEPTH_TEST);

    const Frustum frustum = camera.frustumOf({pixel - 1, pixel + 2});
    const auto nearest = [&](auto paint) {
        constexpr std::array<GLuint, 4> nothing{};
        gl.ClearBufferuiv(GL_COLOR, 0, nothing.data());
        gl.Clear(GL_DEPTH_BUFFER_BIT);
        Painter painter(device, list, camera);
        for (std::size_t index = 0; index < list.all().size(); ++index) {
            const Draw& draw = list.all()[index];
            if (frustum.touches(draw.bounds)) paint(painter, draw, index, index < list.level().size());
        }
        return readSurface(gl, list, camera);
    };
    const Pick pick{
        .twin = nearest([](Painter& painter, const Draw& draw, std::size_t index, bool level) {
            if (!level || draw.blocker) painter.mask(draw, Pass::Pick, {pickCode(index, level), pickCode(index, true)});
        }),
        .level = nearest([](Painter& painter, const Draw& draw, std::size_t index, bool level) {
            if (level && draw.rules.writesDepth) painter.identify(draw, pickCode(index, false));
        }),
        .scene = nearest([](Painter& painter, const Draw& draw, std::size_t index, bool) {
            if (draw.rules.writesDepth) painter.identify(draw, pickCode(index, false));
        }),
    };
    gl.Disable(GL_DEPTH_TEST);
    return pick;
}

}  // namespace scrim::render
