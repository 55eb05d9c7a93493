// Stands in for the C host's window.
#include "c_host.h"
#include "headless/context.hpp"

bool host_play(HostPlayer* player, const HostRequest* request, uint8_t* picture) {
    const scrim::headless::Context context;
    return host_play_in_context(player, request, picture, scrim::headless::loadGl);
}
