#pragma once

#include <glad/gl.h>

#include <cstddef>
#include <span>
#include <string>

namespace scrim::gl {

using Loader = GLADapiproc (*)(const char* name);

/// The functions of one context: `gl.Clear(...)`. Objects point at their Api, so it does not move.
class Api : public GladGLContext {
public:
    /// Loads from the current context.
    explicit Api(Loader loader);
    Api(const Api&) = delete;
    Api& operator=(const Api&) = delete;

    /// OpenGL 3.3 or ES 3.0 at least. Without it, call nothing.
    bool meetsBaseline() const { return VERSION_3_3 != 0 || ES_VERSION_3_0 != 0; }
    bool isEs() const { return es_; }
    /// Desktop OpenGL with its fixed-function state, which SDL and GLFW give unless asked for a core profile.
    bool isCompatibility() const { return compatibility_; }
    /// GL_VERSION; empty if no context was current.
    const std::string& version() const { return version_; }
    int maxDrawBuffers() const { return maxDrawBuffers_; }

    GLint integer(GLenum name) const;
    /// Copies a buffer's first bytes, once the GPU has written them. Returns false if the context is lost.
    bool readBuffer(GLuint buffer, std::span<std::byte> bytes) const;

    /// From OpenGL 4.5; else null. GetTexLevelParameteriv is null before ES 3.1.
    void(GLAD_API_PTR* GetTextureLevelParameteriv)(GLuint texture, GLint level, GLenum name, GLint* value) = nullptr;

    /// The context is gone. Its objects' names may belong to others in the next one, so they are not deleted.
    void abandon() { abandoned_ = true; }
    bool abandoned() const { return abandoned_; }

private:
    std::string version_;
    int maxDrawBuffers_ = 0;
    bool es_ = false;
    bool compatibility_ = false;
    bool abandoned_ = false;
};

}  // namespace scrim::gl
