#include "engine.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stddef.h>

static const char mesh_shader[] =
    "uniform mat4 projection;  uniform vec3 low, high;  out vec3 baseColor;  out float facing;\n"
    "void main() {\n"
    "    baseColor = vec3(1.0);  facing = 1.0;\n"
    "    gl_Position = projection * vec4(mix(low, high, vec3(gl_VertexID & 1, gl_VertexID >> 1, 0)), 1.0);\n"
    "}\n";

EngineFunction engine_load_gl(const char* name) {
    return eglGetProcAddress(name);
}

static bool open_context(void) {
    /* clang-format off */
    const EGLint format[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_RED_SIZE, 8,
                             EGL_ALPHA_SIZE, 8, EGL_DEPTH_SIZE, 24, EGL_NONE};
    /* clang-format on */
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    const EGLint area[] = {EGL_WIDTH, ENGINE_WIDTH, EGL_HEIGHT, ENGINE_HEIGHT, EGL_NONE};
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    EGLConfig config = NULL;
    EGLint count = 0;
    if (!eglInitialize(display, NULL, NULL) || !eglChooseConfig(display, format, &config, 1, &count)) return false;
    eglBindAPI(EGL_OPENGL_API);
    EGLSurface surface = eglCreatePbufferSurface(display, config, area);
    return eglMakeCurrent(display, surface, surface, eglCreateContext(display, config, EGL_NO_CONTEXT, version));
}

bool engine_open(Engine* engine) {
    if (!open_context()) return false;
    *engine = (Engine){.view = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1},
                       .projection = {0.5F, 0, 0, 0, 0, 0.5F, 0, 0, 0, 0, -0.2F, 0, 0, 0, -1, 1},
                       .delta_seconds = 0.1F,
                       .actors = {{HERO, {-0.5F, -1, -6}, {0.5F, 1, -6}}},
                       .actor_count = 1,
                       .frames_left = 10};
    engine->program = engine_link_with_mesh_shader("out vec4 lit;", "void main() { lit = vec4(1.0); }");
    glGenVertexArrays(1, &engine->vertex_array);
    glViewport(0, 0, ENGINE_WIDTH, ENGINE_HEIGHT);
    glEnable(GL_DEPTH_TEST);
    return true;
}

GLuint engine_link_with_mesh_shader(const char* head, const char* body) {
    const char* sources[2][3] = {{"#version 330 core\n", mesh_shader, ""}, {"#version 330 core\n", head, body}};
    const GLuint program = glCreateProgram();
    for (int stage = 0; stage < 2; ++stage) {
        const GLuint shader = glCreateShader(stage == 0 ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
        glShaderSource(shader, 3, sources[stage], NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    return program;
}

bool engine_draw_scene(Engine* engine) {
    const Actor wall = {0, {-2, -2, -3}, {0, 2, -3}};
    if (engine->frames_left == 0) return false;
    --engine->frames_left;
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glUseProgram(engine->program);
    engine_draw_mesh(engine, engine->program, &wall);
    for (uint32_t i = 0; i < engine->actor_count; ++i) engine_draw_mesh(engine, engine->program, &engine->actors[i]);
    return true;
}

void engine_draw_mesh(const Engine* engine, GLuint program, const Actor* actor) {
    glUniformMatrix4fv(glGetUniformLocation(program, "projection"), 1, GL_FALSE, engine->projection);
    glUniform3fv(glGetUniformLocation(program, "low"), 1, actor->min);
    glUniform3fv(glGetUniformLocation(program, "high"), 1, actor->max);
    glBindVertexArray(engine->vertex_array);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

int engine_count_pixels(uint32_t color) {
    uint32_t pixels[ENGINE_WIDTH * ENGINE_HEIGHT];
    int count = 0;
    glReadPixels(0, 0, ENGINE_WIDTH, ENGINE_HEIGHT, GL_RGBA, GL_UNSIGNED_INT_8_8_8_8, pixels);
    for (int i = 0; i < ENGINE_WIDTH * ENGINE_HEIGHT; ++i) count += pixels[i] >> 8 == color;
    return count;
}
