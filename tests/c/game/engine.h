/* The least that could be called an engine, in C. It knows nothing of Scrim, and draws what tests/host's does. */
#ifndef GAME_ENGINE_H
#define GAME_ENGINE_H

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { ENGINE_WIDTH = 64, ENGINE_HEIGHT = 64, MAX_ACTORS = 4, HERO = 7 };

/* A white rectangle that faces the camera. */
typedef struct Actor {
    uint64_t id;
    float min[3], max[3];
} Actor;

/* Draws into the default framebuffer, at 16 pixels a metre. A wall covers the left half, and hides 8 x 32 pixels of
 * the hero. */
typedef struct Engine {
    float view[16], projection[16];
    float delta_seconds;
    Actor actors[MAX_ACTORS];
    uint32_t actor_count;
    int frames_left;
    GLuint program, vertex_array;
} Engine;

typedef void (*EngineFunction)(void);
EngineFunction engine_load_gl(const char* name);

/* Makes a new context current. */
bool engine_open(Engine* engine);
/* Links a fragment shader, in two parts, behind the scene's vertex shader, which gives it `baseColor` and `facing`. */
GLuint engine_link_with_mesh_shader(const char* head, const char* body);
/* Draws the next frame's scene, while there are frames left. */
bool engine_draw_scene(Engine* engine);
void engine_draw_mesh(const Engine* engine, GLuint program, const Actor* actor);
/* Of that colour, 0xRRGGBB, in the frame. */
int engine_count_pixels(uint32_t color);

/* The game's loop. */
bool play(Engine* engine, const char* preset);

#ifdef __cplusplus
}
#endif

#endif
