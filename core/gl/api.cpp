#include "gl/api.hpp"

#include <cstring>

#ifdef __EMSCRIPTEN__
// WebGL has this in place of mapping. It is no part of ES, so loaders do not find it.
extern "C" void glGetBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, void* data);
#endif

namespace scrim::gl {

Api::Api(Loader loader) : GladGLContext{} {
    const auto getString = loader ? reinterpret_cast<PFNGLGETSTRINGPROC>(loader("glGetString")) : nullptr;
    const GLubyte* version = getString ? getString(GL_VERSION) : nullptr;
    if (!version) return;
    version_ = reinterpret_cast<const char*>(version);
    es_ = version_.starts_with("OpenGL ES");
    if (es_) {
        gladLoadGLES2Context(this, loader);
        // The ES extensions match desktop functions, so callers need know only one name.
        ClipControl = ClipControlEXT;
        Enablei = EnableiOES;
        Disablei = DisableiOES;
        ColorMaski = ColorMaskiOES;
        BlendEquationSeparateiARB = BlendEquationSeparateiOES;
        BlendFuncSeparateiARB = BlendFuncSeparateiOES;
    } else {
#ifndef __EMSCRIPTEN__  // No browser has it, so none need download its loader.
        gladLoadGLContext(this, loader);
#endif
    }
    if (!meetsBaseline()) return;

    const int number = 10 * integer(GL_MAJOR_VERSION) + integer(GL_MINOR_VERSION);
    const auto load = [&]<class Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(loader(name));
    };
    if (es_ && number >= 31) load(GetTexLevelParameteriv, "glGetTexLevelParameteriv");
    if (!es_ && number >= 45) load(GetTextureLevelParameteriv, "glGetTextureLevelParameteriv");
    maxDrawBuffers_ = integer(GL_MAX_DRAW_BUFFERS);
    compatibility_ = !es_ && (integer(GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_CORE_PROFILE_BIT) == 0 &&
                     (integer(GL_CONTEXT_FLAGS) & GL_CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT) == 0;
}

GLint Api::integer(GLenum name) const {
    GLint value = 0;
    GetIntegerv(name, &value);
    return value;
}

bool Api::readBuffer(GLuint buffer, std::span<std::byte> bytes) const {
    const GLint bound = integer(GL_PIXEL_PACK_BUFFER_BINDING);
    const auto size = static_cast<GLsizeiptr>(bytes.size());
    BindBuffer(GL_PIXEL_PACK_BUFFER, buffer);
#ifdef __EMSCRIPTEN__
    glGetBufferSubData(GL_PIXEL_PACK_BUFFER, 0, size, bytes.data());
    const bool read = true;
#else
    const void* mapped = MapBufferRange(GL_PIXEL_PACK_BUFFER, 0, size, GL_MAP_READ_BIT);
    if (mapped) std::memcpy(bytes.data(), mapped, bytes.size());
    const bool read = mapped && UnmapBuffer(GL_PIXEL_PACK_BUFFER);
#endif
    BindBuffer(GL_PIXEL_PACK_BUFFER, bound);
    return read;
}

}  // namespace scrim::gl
