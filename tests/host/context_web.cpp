#include <emscripten/html5.h>

#include <stdexcept>

#include "context.hpp"

GlFunction getProcAddress(const char* name) {
    return reinterpret_cast<GlFunction>(emscripten_webgl_get_proc_address(name));
}

const char* openContext(int size, bool multisampled) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.stencil = true;  // Firefox lets the canvas's depth be read only with this.
    attributes.antialias = multisampled;
    emscripten_set_canvas_element_size("#canvas", size, size);
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#canvas", &attributes);
    if (context <= 0) throw std::runtime_error("The browser offers no WebGL2.");
    emscripten_webgl_make_context_current(context);
    return "#version 300 es\nprecision highp float;\nprecision highp int;\n";
}
