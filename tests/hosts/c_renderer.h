/* The C host's own OpenGL renderer. */
#ifndef HOSTS_C_RENDERER_H
#define HOSTS_C_RENDERER_H

#include <glad/gl.h>

#include "scene.h"

typedef struct Renderer {
    int width, height;
    GLuint scene, color, depth; /* A framebuffer of linear light, and its textures. */
    GLuint window;              /* An 8-bit framebuffer. */
    GLuint vertex_array, vertex_buffer, scene_program, twin_program;
    GLuint* images;
    uint32_t image_count;
} Renderer;

/* Its objects go with the context. */
bool renderer_open(Renderer* renderer, int width, int height, const char* twin_snippet);
void renderer_close(Renderer* renderer);
bool renderer_draw_scene(Renderer* renderer, const HostScene* scene);
void renderer_draw_twin(const Renderer* renderer, const HostActor* actor, uint32_t code, uint32_t cover_code);
/* False if OpenGL has had an error. */
bool renderer_read_window(const Renderer* renderer, uint8_t* picture);

#endif
