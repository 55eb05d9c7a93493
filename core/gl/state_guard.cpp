#include "gl/state_guard.hpp"

#include <span>

namespace scrim::gl {
namespace {

constexpr GLenum alphaTest = 0x0bc0, polygonStipple = 0x0b42;

// clang-format off
constexpr std::array<GLenum, 15> allSwitches{
    GL_DEPTH_TEST, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_DITHER, GL_POLYGON_OFFSET_FILL, GL_RASTERIZER_DISCARD,
    GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_COVERAGE,
    // Desktop only:
    GL_FRAMEBUFFER_SRGB, GL_COLOR_LOGIC_OP, GL_POLYGON_SMOOTH, GL_SAMPLE_MASK, GL_SAMPLE_ALPHA_TO_ONE,
    // A compatibility context only, where they act on a shader's fragments too:
    alphaTest, polygonStipple};
// clang-format on

std::span<const GLenum> switchesOf(const Api& gl) {
    return std::span(allSwitches).first(gl.isEs() ? 8 : gl.isCompatibility() ? 15 : 13);
}

/// The last is desktop only.
constexpr std::array<GLenum, 5> allPacking{GL_PACK_ALIGNMENT, GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS,
                                           GL_PACK_SKIP_PIXELS, GL_PACK_SWAP_BYTES};

std::span<const GLenum> packingOf(const Api& gl) {
    return std::span(allPacking).first(allPacking.size() - (gl.isEs() ? 1 : 0));
}

void setColorMask(const Api& gl, const std::array<GLboolean, 4>& mask) {
    if (gl.ColorMaski) {
        gl.ColorMaski(0, mask[0], mask[1], mask[2], mask[3]);
    } else {
        gl.ColorMask(mask[0], mask[1], mask[2], mask[3]);
    }
}

}  // namespace

GeometrySwitches::GeometrySwitches(const Api& gl) : gl_(gl) {
    const auto note = [&](GLenum name) {
        if (gl.IsEnabled(name)) on_[count_++] = name;
    };
    note(GL_CULL_FACE);
    if (!gl.isEs()) note(GL_PRIMITIVE_RESTART);
    if (!gl.isEs() || gl.EXT_clip_cull_distance) {
        for (GLenum plane = GL_CLIP_DISTANCE0; plane <= GL_CLIP_DISTANCE7; ++plane) note(plane);
    }
}

void GeometrySwitches::turnOff() const {
    for (std::size_t i = 0; i < count_; ++i) gl_.Disable(on_[i]);
}

void GeometrySwitches::turnBackOn() const {
    for (std::size_t i = 0; i < count_; ++i) gl_.Enable(on_[i]);
}

StateGuard::StateGuard(const Api& gl)
    : gl_(gl),
      geometry_(gl),
      drawFramebuffer_(gl.integer(GL_DRAW_FRAMEBUFFER_BINDING)),
      readFramebuffer_(gl.integer(GL_READ_FRAMEBUFFER_BINDING)),
      program_(gl.integer(GL_CURRENT_PROGRAM)),
      vertexArray_(gl.integer(GL_VERTEX_ARRAY_BINDING)),
      arrayBuffer_(gl.integer(GL_ARRAY_BUFFER_BINDING)),
      uniformBuffer_(gl.integer(GL_UNIFORM_BUFFER_BINDING)),
      unpackBuffer_(gl.integer(GL_PIXEL_UNPACK_BUFFER_BINDING)),
      activeTexture_(gl.integer(GL_ACTIVE_TEXTURE)),
      depthFunction_(gl.integer(GL_DEPTH_FUNC)),
      blendFactors_{gl.integer(GL_BLEND_SRC_RGB), gl.integer(GL_BLEND_DST_RGB), gl.integer(GL_BLEND_SRC_ALPHA),
                    gl.integer(GL_BLEND_DST_ALPHA)},
      blendEquations_{gl.integer(GL_BLEND_EQUATION_RGB), gl.integer(GL_BLEND_EQUATION_ALPHA)},
      blend_(gl.IsEnabled(GL_BLEND) != GL_FALSE) {
    const auto switches = switchesOf(gl);
    for (std::size_t i = 0; i < switches.size(); ++i) switchesOn_ |= gl.IsEnabled(switches[i]) ? 1U << i : 0;
    for (int unit = 0; unit < guardedTextureUnits; ++unit) {
        gl.ActiveTexture(GL_TEXTURE0 + unit);
        textures_[unit] = gl.integer(GL_TEXTURE_BINDING_2D);
        samplers_[unit] = gl.integer(GL_SAMPLER_BINDING);
    }
    gl.ActiveTexture(activeTexture_);
    for (int index = 0; index < guardedBlockBindings; ++index) {
        BlockBinding& block = blocks_[index];
        gl.GetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, index, &block.buffer);
        if (block.buffer == 0) continue;
        gl.GetIntegeri_v(GL_UNIFORM_BUFFER_START, index, &block.start);
        gl.GetIntegeri_v(GL_UNIFORM_BUFFER_SIZE, index, &block.size);
    }
    gl.GetIntegerv(GL_VIEWPORT, viewport_.data());
    gl.GetIntegerv(GL_SCISSOR_BOX, scissor_.data());
    gl.GetFloatv(GL_DEPTH_RANGE, depthRange_.data());
    gl.GetBooleanv(GL_COLOR_WRITEMASK, colorMask_.data());
    gl.GetBooleanv(GL_DEPTH_WRITEMASK, &depthMask_);
    if (!gl.isEs()) gl.GetIntegerv(GL_POLYGON_MODE, polygonMode_.data());
    if (gl.ClipControl) {
        clipOrigin_ = gl.integer(GL_CLIP_ORIGIN);
        clipDepthMode_ = gl.integer(GL_CLIP_DEPTH_MODE);
    }
}

StateGuard::~StateGuard() {
    if (dismissed_) return;
    restoreBindings();
    restoreRasterState();
}

void StateGuard::restoreBindings() const {
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, drawFramebuffer_);
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, readFramebuffer_);
    // A program that the host deleted while it was current is gone now.
    gl_.UseProgram(program_ != 0 && gl_.IsProgram(program_) ? program_ : 0);
    gl_.BindVertexArray(vertexArray_);
    gl_.BindBuffer(GL_ARRAY_BUFFER, arrayBuffer_);
    gl_.BindBuffer(GL_PIXEL_UNPACK_BUFFER, unpackBuffer_);
    for (int index = 0; index < guardedBlockBindings; ++index) {
        const BlockBinding& block = blocks_[index];
        if (block.size > 0) {
            gl_.BindBufferRange(GL_UNIFORM_BUFFER, index, block.buffer, block.start, block.size);
        } else {
            gl_.BindBufferBase(GL_UNIFORM_BUFFER, index, block.buffer);
        }
    }
    gl_.BindBuffer(GL_UNIFORM_BUFFER, uniformBuffer_);
    for (int unit = 0; unit < guardedTextureUnits; ++unit) {
        gl_.ActiveTexture(GL_TEXTURE0 + unit);
        gl_.BindTexture(GL_TEXTURE_2D, textures_[unit]);
        gl_.BindSampler(unit, samplers_[unit]);
    }
    gl_.ActiveTexture(activeTexture_);
}

void StateGuard::restoreRasterState() const {
    GeometrySwitches(gl_).turnOff();
    geometry_.turnBackOn();
    const auto switches = switchesOf(gl_);
    for (std::size_t i = 0; i < switches.size(); ++i) setSwitch(gl_, switches[i], (switchesOn_ >> i & 1) != 0);
    gl_.Viewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
    gl_.Scissor(scissor_[0], scissor_[1], scissor_[2], scissor_[3]);
    setBlend(gl_, blend_);
    setBlendFunction(gl_, blendFactors_, blendEquations_);
    setColorMask(gl_, colorMask_);
    gl_.DepthFunc(depthFunction_);
    gl_.DepthMask(depthMask_);
    setDepthRange(gl_, depthRange_[0], depthRange_[1]);
    if (!gl_.isEs()) gl_.PolygonMode(GL_FRONT_AND_BACK, polygonMode_[0]);
    if (gl_.ClipControl) gl_.ClipControl(clipOrigin_, clipDepthMode_);
}

PlainReads::PlainReads(const Api& gl, GLuint framebuffer)
    : gl_(gl),
      framebuffer_(gl.integer(GL_READ_FRAMEBUFFER_BINDING)),
      buffer_(gl.integer(GL_PIXEL_PACK_BUFFER_BINDING)) {
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    gl.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    const auto names = packingOf(gl);
    for (std::size_t i = 0; i < names.size(); ++i) {
        packing_[i] = gl.integer(names[i]);
        gl.PixelStorei(names[i], names[i] == GL_PACK_ALIGNMENT ? 1 : 0);
    }
}

PlainReads::~PlainReads() {
    const auto names = packingOf(gl_);
    for (std::size_t i = 0; i < names.size(); ++i) gl_.PixelStorei(names[i], packing_[i]);
    gl_.BindBuffer(GL_PIXEL_PACK_BUFFER, buffer_);
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
}

void resetRasterState(const Api& gl) {
    for (const GLenum name : switchesOf(gl)) gl.Disable(name);
    setBlend(gl, false);
    setColorWrites(gl, true);
    gl.DepthMask(GL_TRUE);
    if (!gl.isEs()) gl.PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

void setColorWrites(const Api& gl, bool on) {
    setColorMask(gl, {on, on, on, on});
}

void setBlend(const Api& gl, bool on) {
    if (gl.Enablei) {
        (on ? gl.Enablei : gl.Disablei)(GL_BLEND, 0);
    } else {
        setSwitch(gl, GL_BLEND, on);
    }
}

void setBlendFunction(const Api& gl, const std::array<GLint, 4>& factors, const std::array<GLint, 2>& equations) {
    if (gl.BlendFuncSeparateiARB) {
        gl.BlendFuncSeparateiARB(0, factors[0], factors[1], factors[2], factors[3]);
        gl.BlendEquationSeparateiARB(0, equations[0], equations[1]);
    } else {
        gl.BlendFuncSeparate(factors[0], factors[1], factors[2], factors[3]);
        gl.BlendEquationSeparate(equations[0], equations[1]);
    }
}

void setDepthRange(const Api& gl, float nearest, float farthest) {
    if (gl.isEs()) {
        gl.DepthRangef(nearest, farthest);
    } else {
        gl.DepthRange(nearest, farthest);
    }
}

void setSwitch(const Api& gl, GLenum name, bool on) {
    (on ? gl.Enable : gl.Disable)(name);
}

}  // namespace scrim::gl
