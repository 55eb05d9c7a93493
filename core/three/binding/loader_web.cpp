// The OpenGL that the runtime sees: Emscripten's, but for a few calls.
#include <GLES3/gl3.h>

#include "three/binding/page.hpp"

namespace scrim::three {
namespace {

// The package hands over only objects that exist, and asking would be a round trip to the GPU's process.
GLboolean isObject(GLuint /*name*/) {
    return GL_TRUE;
}

// three.js's renderbuffers have no names here. The package keeps the viewport within their size.
void leaveSizeUnknown(GLenum /*target*/, GLenum /*name*/, GLint* /*value*/) {}

// Emscripten lacks this call. The frame states the range that three.js has set already.
void keepClipRange(GLenum /*origin*/, GLenum /*depth*/) {}

// three.js sets the scissor box before it draws the twins, so it must be told.
void noteScissor(GLint x, GLint y, GLsizei width, GLsizei height) {
    frameRecord().scissor = {x, y, width, height};
    glScissor(x, y, width, height);
}

// A fraction that is passed to JavaScript is allocated there.
void setPairFromMemory(GLint location, GLfloat x, GLfloat y) {
    const GLfloat pair[]{x, y};
    glUniform2fv(location, 1, pair);
}

struct Entry {
    const char* name;
    GlFunction function;
};

template <class Function>
Entry entry(const char* name, Function* function) {
    return {name, reinterpret_cast<GlFunction>(function)};
}

}  // namespace

GlFunction loadGlOfPage(const char* name) {
    static const Entry entries[]{
        entry("glIsFramebuffer", isObject),
        entry("glIsTexture", isObject),
        entry("glGetRenderbufferParameteriv", leaveSizeUnknown),
        entry("glClipControlEXT", keepClipRange),
        entry("glScissor", noteScissor),
        entry("glUniform2f", setPairFromMemory),
#include "gl_functions.inc"
    };
    for (const Entry& each : entries) {
        if (std::string_view(name) == each.name) return each.function;
    }
    return nullptr;
}

}  // namespace scrim::three
