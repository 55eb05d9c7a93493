// A quad for each slot in use: its partial counts, or with RAIL its rail and tint.
layout(location = 0) in ivec4 boxAttribute;  // Left, bottom, right, top, in words.
layout(location = 1) in vec3 tintAttribute;
layout(location = 2) in uvec3 slotAttribute;  // The owner, and the state to start from.

uniform vec2 toClip;

flat out ivec4 box;
flat out uvec4 slot;  // The owner, the side of its square of partial counts, and the state to start from.
flat out vec3 tint;

// The count reads a box's words in side x side parts, four at a time, and the rail adds the parts 16 at a time. This
// side makes the two loops about as long as each other.
int sideFor(int words) {
    return words <= 0 ? 0 : words <= 64 ? 4 : words <= 1024 ? 8 : words <= 5184 ? 12 : TILE;
}

void main() {
    box = boxAttribute;
    tint = tintAttribute;
    int side = sideFor((box.z - box.x) * (box.w - box.y));
    slot = uvec4(slotAttribute.x, uint(side), slotAttribute.yz);
    ivec2 corner = ivec2(gl_VertexID & 1, gl_VertexID >> 1);
#if RAIL
    ivec2 texel = railPlace(slot.x) + corner * ivec2(1, 2);
#else
    ivec2 texel = countsPlace(slot.x) + corner * side;
#endif
    gl_Position = vec4(vec2(texel) * toClip - 1.0, 0.5, 1.0);
}
