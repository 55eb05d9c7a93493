/* A frame as a game would hold it, in plain C: posed triangles, and who they belong to. It knows nothing of Scrim. */
#ifndef HOSTS_SCENE_H
#define HOSTS_SCENE_H

#include <stdbool.h>
#include <stdint.h>

/* In world space. Triangles are listed whole, and face the side from which they run anticlockwise. */
typedef struct HostVertex {
    float position[3];
    float facing;   /* dot(normal, direction to the camera) */
    float color[4]; /* Linear. */
    float uv[2];
} HostVertex;

/* sRGB with alpha, top row first. It is sampled nearest, and clamped. */
typedef struct HostImage {
    int width, height;
    const uint8_t* pixels;
} HostImage;

/* A run of vertices. Texels with an alpha below `cutoff` are left out. */
typedef struct HostDraw {
    uint32_t first, count, image;
    float cutoff;
    float twin_cutoff; /* In a twin: texels with an alpha below it are a cover. */
    float opacity;     /* In the scene, where it is blended. */
    bool blended, writes_depth;
} HostDraw;

/* A character or a blocker. */
typedef struct HostActor {
    uint64_t id;
    float min[3], max[3];
    const char* group;
    float opacity, tint[3];
    bool overridden, selected, occluder;
    const HostDraw* twin;
    uint32_t twin_count;
} HostActor;

typedef struct HostScene {
    float delta_seconds;
    float view[16], projection[16]; /* Column-major, by OpenGL's conventions. */
    uint64_t view_target;           /* 0 for nobody. */
    const HostVertex* vertices;
    const HostImage* images; /* Later frames only add to them. */
    const HostDraw* draws;   /* The scene's, in order. */
    const HostActor* characters;
    const HostActor* blockers;
    uint32_t vertex_count, image_count, draw_count, character_count, blocker_count;
} HostScene;

#endif
