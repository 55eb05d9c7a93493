#ifndef HOSTS_C_HOST_H
#define HOSTS_C_HOST_H

#include <scrim/scrim.h>

#include "player.h"

#ifdef __cplusplus
extern "C" {
#endif

/* host_play(), with an OpenGL 3.3 context current. */
bool host_play_in_context(HostPlayer* player, const HostRequest* request, uint8_t* picture,
                          ScrimFunction (*load_gl)(const char* name));

#ifdef __cplusplus
}
#endif

#endif
