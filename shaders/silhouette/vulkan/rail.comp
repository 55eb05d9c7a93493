// Steps each member's rail, copies it for the CPU, and empties the counts and the paint's lists.
#version 450
#extension GL_GOOGLE_include_directive : require
#define ACCESS
#include "head.glsl"
#include "../rail.glsl"

layout(local_size_x = 64) in;

layout(std430, binding = 5) writeonly buffer Copies {
    uvec4 copies[];
};

uint recordWord(uint word) {
    return upload.words[gl_GlobalInvocationID.x * 12u + word];
}

void main() {
    if (gl_GlobalInvocationID.x < LISTS) state.draws[gl_GlobalInvocationID.x] = uvec4(0u, 1u, 0u, 0u);
    if (gl_GlobalInvocationID.x >= upload.members) return;
    uint owner = recordWord(7u), slot = slotOf(owner);
    uvec4 rail = stepRail(owner, state.rails[slot], uvec2(recordWord(8u), recordWord(9u)), state.counts[slot]);
    state.counts[slot] = uvec2(0u);
    state.rails[slot] = rail;
    state.tints[slot] = uintBitsToFloat(uvec4(recordWord(4u), recordWord(5u), recordWord(6u), 0u));
    copies[slot] = rail;
}
