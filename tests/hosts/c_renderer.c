#include "c_renderer.h"

#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

static const char vertex_shader[] =
    "layout(location = 0) in vec4 positionAndFacing;\n"
    "layout(location = 1) in vec4 vertexColor;\n"
    "layout(location = 2) in vec2 vertexUv;\n"
    "uniform mat4 view, projection;\n"
    "out vec4 color;  out vec2 uv;  out float facing;\n"
    "invariant gl_Position;\n"
    "void main() {\n"
    "    color = vertexColor;  uv = vertexUv;  facing = positionAndFacing.w;\n"
    "    gl_Position = projection * (view * vec4(positionAndFacing.xyz, 1.0));\n"
    "}\n";

static const char surface_shader[] =
    "uniform sampler2D image;\n"
    "uniform float cutoff, twinCutoff, opacity;\n"
    "in vec4 color;  in vec2 uv;  in float facing;\n"
    "vec4 surface() {\n"
    "    vec4 base = color * texture(image, uv);\n"
    "    if (base.a < cutoff) discard;\n"
    "    return base;\n"
    "}\n";

static const char scene_shader[] =
    "out vec4 lit;\n"
    "void main() { lit = surface() * vec4(1.0, 1.0, 1.0, opacity); }\n";

static const char twin_shader[] =
    "uniform uvec2 codes;\n"
    "void main() {\n"
    "    vec4 base = surface();\n"
    "    scrimWriteTwin(base.a >= twinCutoff ? codes.x : codes.y, base.rgb, facing);\n"
    "}\n";

static void attach(GLuint program, GLenum stage, const char* first, const char* second, const char* third) {
    const char* parts[] = {"#version 330 core\n", first, second, third};
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 4, parts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

/* 0 if it does not link. */
static GLuint link_program(const char* snippet, const char* body) {
    const GLuint program = glCreateProgram();
    GLint linked = 0;
    char log[1024] = "";
    attach(program, GL_VERTEX_SHADER, vertex_shader, "", "");
    attach(program, GL_FRAGMENT_SHADER, snippet, surface_shader, body);
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) return program;
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    fprintf(stderr, "A shader does not link: %s\n", log);
    return 0;
}

static GLuint make_texture(GLint format, int width, int height, const uint8_t* pixels) {
    const GLenum channels = format == GL_DEPTH_COMPONENT24 ? GL_DEPTH_COMPONENT : GL_RGBA;
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, channels, GL_UNSIGNED_BYTE, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

static GLuint make_framebuffer(GLuint color, GLuint depth) {
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth, 0);
    return framebuffer;
}

static void add_attribute(GLuint location, GLint floats, size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(HostVertex), (const void*)offset);
}

bool renderer_open(Renderer* renderer, int width, int height, const char* twin_snippet) {
    *renderer = (Renderer){.width = width, .height = height};
    renderer->color = make_texture(GL_RGBA16F, width, height, NULL);
    renderer->depth = make_texture(GL_DEPTH_COMPONENT24, width, height, NULL);
    renderer->scene = make_framebuffer(renderer->color, renderer->depth);
    renderer->window = make_framebuffer(make_texture(GL_RGBA8, width, height, NULL), 0);

    glGenVertexArrays(1, &renderer->vertex_array);
    glBindVertexArray(renderer->vertex_array);
    glGenBuffers(1, &renderer->vertex_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->vertex_buffer);
    add_attribute(0, 4, offsetof(HostVertex, position));
    add_attribute(1, 4, offsetof(HostVertex, color));
    add_attribute(2, 2, offsetof(HostVertex, uv));

    /* Set once: Scrim puts back whatever it changes. */
    glViewport(0, 0, width, height);
    glEnable(GL_CULL_FACE);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);

    renderer->scene_program = link_program("", scene_shader);
    renderer->twin_program = link_program(twin_snippet, twin_shader);
    return renderer->scene_program && renderer->twin_program;
}

void renderer_close(Renderer* renderer) {
    free(renderer->images);
}

static void use_camera(GLuint program, const HostScene* scene) {
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "view"), 1, GL_FALSE, scene->view);
    glUniformMatrix4fv(glGetUniformLocation(program, "projection"), 1, GL_FALSE, scene->projection);
}

static void submit(const Renderer* renderer, GLuint program, const HostDraw* draw) {
    glUniform1f(glGetUniformLocation(program, "cutoff"), draw->cutoff);
    glUniform1f(glGetUniformLocation(program, "twinCutoff"), draw->twin_cutoff);
    glUniform1f(glGetUniformLocation(program, "opacity"), draw->opacity);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, renderer->images[draw->image]);
    glBindVertexArray(renderer->vertex_array);
    glDrawArrays(GL_TRIANGLES, (GLint)draw->first, (GLsizei)draw->count);
}

bool renderer_draw_scene(Renderer* renderer, const HostScene* scene) {
    GLuint* images = realloc(renderer->images, (scene->image_count + 1) * sizeof *images);
    if (!images) return false;
    for (renderer->images = images; renderer->image_count < scene->image_count; ++renderer->image_count) {
        const HostImage* image = &scene->images[renderer->image_count];
        images[renderer->image_count] = make_texture(GL_SRGB8_ALPHA8, image->width, image->height, image->pixels);
    }
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(scene->vertex_count * sizeof(HostVertex)), scene->vertices,
                 GL_STREAM_DRAW);

    glBindFramebuffer(GL_FRAMEBUFFER, renderer->scene);
    glDepthMask(GL_TRUE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    use_camera(renderer->twin_program, scene);
    use_camera(renderer->scene_program, scene);
    for (const HostDraw* draw = scene->draws; draw != scene->draws + scene->draw_count; ++draw) {
        (draw->blended ? glEnable : glDisable)(GL_BLEND);
        glDepthMask(draw->writes_depth);
        submit(renderer, renderer->scene_program, draw);
    }
    return true;
}

void renderer_draw_twin(const Renderer* renderer, const HostActor* actor, uint32_t code, uint32_t cover_code) {
    glUseProgram(renderer->twin_program);
    glUniform2ui(glGetUniformLocation(renderer->twin_program, "codes"), code, cover_code);
    for (uint32_t index = 0; index < actor->twin_count; ++index)
        submit(renderer, renderer->twin_program, &actor->twin[index]);
}

bool renderer_read_window(const Renderer* renderer, uint8_t* picture) {
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->window);
    for (int y = renderer->height - 1; y >= 0; --y, picture += 4 * renderer->width)
        glReadPixels(0, y, renderer->width, 1, GL_RGBA, GL_UNSIGNED_BYTE, picture);
    const GLenum error = glGetError();
    if (error) fprintf(stderr, "OpenGL error 0x%x\n", error);
    return !error;
}
