#include "gl/api.hpp"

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
        gladLoadGLContext(this, loader);
    }
}

GLint Api::integer(GLenum name) const {
    GLint value = 0;
    GetIntegerv(name, &value);
    return value;
}

}  // namespace scrim::gl
