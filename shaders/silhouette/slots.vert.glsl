// A square for each selected character: its partial counts, or with RAIL its one texel of state.
layout(location = 0) in ivec4 boxAttribute;   // Left, bottom, right, top, in words.
layout(location = 1) in uvec4 slotAttribute;  // Owner, the side of its square of partial counts, state to start from.

uniform vec2 toClip;

flat out ivec4 box;
flat out uvec4 slot;

void main() {
    box = boxAttribute;
    slot = slotAttribute;
    ivec2 corner = ivec2(gl_VertexID & 1, gl_VertexID >> 1);
#if RAIL
    ivec2 texel = slotPlace(slot.x) + corner;
#else
    ivec2 texel = slotPlace(slot.x) * TILE + ivec2(0, frame.tallyRow) + corner * int(slot.y);
#endif
    gl_Position = vec4(vec2(texel) * toClip - 1.0, 0.5, 1.0);
}
