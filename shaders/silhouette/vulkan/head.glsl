// What every Vulkan shader of the pass starts with. A compute shader defines ACCESS as nothing before it.
#define BLOCK(index) layout(std140, binding = index)
#define VARYING(index) layout(location = index)
#define SEARCH 1
#ifndef ACCESS
#define ACCESS readonly
#endif

// In the order of silhouette::Feature's bits.
layout(constant_id = 0) const bool STYLES = false;
layout(constant_id = 1) const bool LOGARITHMIC = false;
layout(constant_id = 2) const bool MULTISAMPLED = false;
layout(constant_id = 3) const bool PATTERN = false;
layout(constant_id = 4) const bool RIM = false;
layout(constant_id = 5) const bool SOFT = false;
layout(constant_id = 6) const bool MAX_DISTANCE = false;
layout(constant_id = 7) const bool GAMMA = false;
layout(constant_id = 8) const bool MULTIPLY_ONLY = false;
layout(constant_id = 9) const bool DEBUG_VIEW = false;
layout(constant_id = 10) const bool DEPTH_PROBE = false;
layout(constant_id = 11) const bool SMOOTH = false;
layout(constant_id = 12) const bool TINTED = false;
// The paint and the search share their modules, which keeps the library small.
layout(constant_id = 31) const bool SEARCHING = false;

#include "../constants.glsl"
#include "resources.glsl"
#include "../common.glsl"
