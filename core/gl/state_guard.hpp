#pragma once

#include <array>
#include <cstdint>

#include "gl/api.hpp"

namespace scrim::gl {

/// Texture units and uniform-block bindings, from 0, that guarded code may use.
inline constexpr int guardedTextureUnits = 7;
inline constexpr int guardedBlockBindings = 2;

/// The switches that decide which of a mesh's triangles are drawn: culling, clip distances and primitive restart.
class GeometrySwitches {
public:
    /// Reads them.
    explicit GeometrySwitches(const Api& gl);

    void turnOff() const;
    /// Undoes turnOff().
    void turnBackOn() const;

private:
    const Api& gl_;
    std::array<GLenum, 10> on_{};
    std::size_t count_ = 0;
};

/// Puts back, when it goes, all the state that the silhouette pass touches. It never calls glGetError.
class StateGuard {
public:
    explicit StateGuard(const Api& gl);
    ~StateGuard();
    StateGuard(const StateGuard&) = delete;
    StateGuard& operator=(const StateGuard&) = delete;

    /// It will put nothing back.
    void dismiss() { dismissed_ = true; }

private:
    struct BlockBinding {
        GLint buffer = 0;
        GLint start = 0;
        GLint size = 0;
    };

    void restoreBindings() const;
    void restoreRasterState() const;

    const Api& gl_;
    GeometrySwitches geometry_;
    std::uint32_t switchesOn_ = 0;
    GLint drawFramebuffer_, readFramebuffer_, program_, vertexArray_, arrayBuffer_, uniformBuffer_, unpackBuffer_;
    GLint activeTexture_, depthFunction_;
    GLint clipOrigin_ = 0, clipDepthMode_ = 0;
    std::array<GLint, guardedTextureUnits> textures_{}, samplers_{};
    std::array<BlockBinding, guardedBlockBindings> blocks_{};
    std::array<GLint, 4> viewport_{}, scissor_{}, blendFactors_{};
    std::array<GLint, 2> blendEquations_{}, polygonMode_{};
    std::array<GLfloat, 2> depthRange_{};
    std::array<GLboolean, 4> colorMask_{};
    GLboolean depthMask_ = GL_TRUE;
    bool blend_;
    bool dismissed_ = false;
};

/// While it lives, glReadPixels reads `framebuffer` into tightly packed client memory.
class PlainReads {
public:
    PlainReads(const Api& gl, GLuint framebuffer);
    ~PlainReads();
    PlainReads(const PlainReads&) = delete;
    PlainReads& operator=(const PlainReads&) = delete;

private:
    const Api& gl_;
    GLint framebuffer_, buffer_;
    std::array<GLint, 5> packing_{};
};

/// Turns off every test and effect that could alter a plain draw, and turns on colour and depth writes. It leaves
/// the GeometrySwitches alone.
void resetRasterState(const Api& gl);

// Where a context has state for each draw buffer, these set the first one's alone, which is what the guard saves.
void setColorWrites(const Api& gl, bool on);
void setBlend(const Api& gl, bool on);
void setBlendFunction(const Api& gl, const std::array<GLint, 4>& factors,
                      const std::array<GLint, 2>& equations = {GL_FUNC_ADD, GL_FUNC_ADD});

void setDepthRange(const Api& gl, float nearest, float farthest);
void setSwitch(const Api& gl, GLenum name, bool on);

}  // namespace scrim::gl
