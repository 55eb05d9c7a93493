/* The `render` command that every host answers, but for the drawing. It reads the arguments and the stage, and writes
 * the picture and the report. Failures end the program. */
#ifndef HOSTS_PLAYER_H
#define HOSTS_PLAYER_H

#include "scene.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct HostPlayer HostPlayer;

typedef struct HostRequest {
    const char* look;
    int width, height;
    float pixel_ratio;
} HostRequest;

/* Each host's own: draws every frame, and reports its rails. It leaves the last in `picture`, as sRGB with alpha, top
 * row first. */
bool host_play(HostPlayer* player, const HostRequest* request, uint8_t* picture);

/* Good until the next; NULL after the last. */
const HostScene* host_next_frame(HostPlayer* player);
void host_report_rail(HostPlayer* player, uint64_t id, uint32_t drawn_pixels, uint32_t hidden_pixels, bool shown);

#ifdef __cplusplus
}
#endif

#endif
