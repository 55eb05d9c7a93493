// For showing that a pass leaves a host's GL state as it found it, and draws the same whatever that state is.
#pragma once

#include <gtest/gtest.h>

#include <array>
#include <functional>
#include <map>
#include <vector>

#include "gl/object.hpp"

namespace scrim::test {

inline const std::vector<GLenum> commonSwitches{
    GL_BLEND,  GL_CULL_FACE,          GL_DEPTH_TEST,      GL_STENCIL_TEST,        GL_SCISSOR_TEST,
    GL_DITHER, GL_RASTERIZER_DISCARD, GL_SAMPLE_COVERAGE, GL_POLYGON_OFFSET_FILL, GL_SAMPLE_ALPHA_TO_COVERAGE};
inline const std::vector<GLenum> desktopSwitches{GL_FRAMEBUFFER_SRGB,   GL_COLOR_LOGIC_OP, GL_PRIMITIVE_RESTART,
                                                 GL_CLIP_DISTANCE0,     GL_SAMPLE_MASK,    GL_POLYGON_SMOOTH,
                                                 GL_SAMPLE_ALPHA_TO_ONE};

/// Every value that glGet knows among the names of core OpenGL, whether or not the guard has heard of it.
inline std::map<std::pair<GLenum, int>, std::array<float, 128>> wholeState(const gl::Api& gl) {
    std::map<std::pair<GLenum, int>, std::array<float, 128>> state;
    const auto note = [&](GLenum name, int index) {
        std::array<float, 128> values{};
        gl.GetFloatv(name, values.data());
        if (gl.GetError() == GL_NO_ERROR) state[{name, index}] = values;
    };
    constexpr GLenum timestamp = 0x8e28, memoryInfo = 0x9047;
    for (const auto& [first, last] : {std::pair(0x0b00U, 0x0d60U),
                                      {0x2a00U, 0x2a01U},
                                      {0x3000U, 0x3008U},
                                      {0x8000U, 0x87f0U},
                                      {0x8800U, timestamp},
                                      {timestamp + 1, memoryInfo},
                                      {0x935cU, 0x935eU}}) {
        for (GLenum name = first; name < last; ++name) note(name, -1);
    }
    const GLint activeUnit = gl.integer(GL_ACTIVE_TEXTURE);
    for (int index = 0; index < 8; ++index) {
        gl.ActiveTexture(GL_TEXTURE0 + index);
        for (const GLenum name : {GL_TEXTURE_BINDING_2D, GL_SAMPLER_BINDING}) note(name, index);
        std::vector<GLenum> indexed{GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_START, GL_UNIFORM_BUFFER_SIZE};
        if (!gl.isEs()) indexed.insert(indexed.end(), {GL_BLEND, GL_COLOR_WRITEMASK});
        for (const GLenum name : indexed) {
            std::array<GLint, 4> values{};
            gl.GetIntegeri_v(name, index, values.data());
            std::copy(values.begin(), values.end(), state[{name, index}].begin());
        }
    }
    gl.ActiveTexture(activeUnit);
    return state;
}

/// Sets state that would each spoil a pass's picture, and keeps the objects that it binds.
class Scrambler {
public:
    explicit Scrambler(const gl::Api& gl)
        : gl_(gl), buffer_(gl), texture_(gl), sampler_(gl), array_(gl), framebuffer_(gl) {
        gl.BindBuffer(GL_UNIFORM_BUFFER, buffer_.name());
        gl.BufferData(GL_UNIFORM_BUFFER, 4096, nullptr, GL_STATIC_DRAW);
    }

    void scramble() const {
        for (const GLenum name : commonSwitches) gl_.Enable(name);
        gl_.Viewport(3, 4, 5, 6);
        gl_.Scissor(1, 2, 3, 4);
        gl_.BlendFuncSeparate(GL_DST_COLOR, GL_ONE, GL_ZERO, GL_SRC_ALPHA);
        gl_.BlendEquationSeparate(GL_MAX, GL_FUNC_SUBTRACT);
        gl_.ColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
        gl_.DepthMask(GL_FALSE);
        gl_.DepthFunc(GL_NEVER);
        gl_.StencilFunc(GL_NEVER, 1, 3);
        gl_.PolygonOffset(100, 1e6F);
        gl_.PixelStorei(GL_UNPACK_ROW_LENGTH, 7);
        gl_.PixelStorei(GL_PACK_SKIP_PIXELS, 3);
        gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
        gl_.BindVertexArray(array_.name());
        for (const GLenum target : {GL_ARRAY_BUFFER, GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_PACK_BUFFER})
            gl_.BindBuffer(target, buffer_.name());
        gl_.BindBufferRange(GL_UNIFORM_BUFFER, 0, buffer_.name(), 256, 64);
        gl_.BindBufferBase(GL_UNIFORM_BUFFER, 1, buffer_.name());
        for (int unit = 7; unit >= 0; --unit) {
            gl_.ActiveTexture(GL_TEXTURE0 + (unit + 3) % 8);
            gl_.BindTexture(GL_TEXTURE_2D, texture_.name());
            gl_.BindSampler(unit, sampler_.name());
        }
        if (gl_.isEs()) return gl_.DepthRangef(0.25F, 0.5F);
        for (const GLenum name : desktopSwitches) gl_.Enable(name);
        gl_.DepthRange(0.25, 0.5);
        gl_.LogicOp(GL_XOR);
        gl_.PrimitiveRestartIndex(5);
        gl_.PolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        gl_.Disablei(GL_BLEND, 2);
        gl_.ColorMaski(1, GL_TRUE, GL_FALSE, GL_FALSE, GL_TRUE);
        if (gl_.ClipControl) gl_.ClipControl(GL_UPPER_LEFT, GL_ZERO_TO_ONE);
    }

private:
    const gl::Api& gl_;
    gl::Buffer buffer_;
    gl::Texture texture_;
    gl::Sampler sampler_;
    gl::VertexArray array_;
    gl::Framebuffer framebuffer_;
};

inline void expectStateKept(const gl::Api& gl, const char* during, const std::function<void()>& work) {
    const auto before = wholeState(gl);
    ASSERT_GT(before.size(), 150U);
    work();
    EXPECT_EQ(gl.GetError(), static_cast<GLenum>(GL_NO_ERROR)) << during;
    for (const auto& [name, values] : wholeState(gl)) {
        EXPECT_TRUE(std::equal(values.begin(), values.end(), before.at(name).begin()))
            << "0x" << std::hex << name.first << " [" << std::dec << name.second << "] changed during " << during;
    }
}

}  // namespace scrim::test
