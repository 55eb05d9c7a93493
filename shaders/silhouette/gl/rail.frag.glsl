// Two texels for each slot: its rail, and above that its tint.
flat in uvec4 slot;
flat in vec3 tint;

layout(location = 0) out uvec4 result;

uvec2 addParts() {
    ivec2 first = countsPlace(slot.x);
    uvec2 counts = uvec2(0u);
    // The side is a multiple of 4, so that 16 fetches are in flight at once.
    for (int y = 0; y < int(slot.y); y += 4) {
        for (int x = 0; x < int(slot.y); x += 4) {
            for (int i = 0; i < 16; ++i) counts += texelFetch(tally, first + ivec2(x + i % 4, y + i / 4), 0).xy;
        }
    }
    return counts;
}

void main() {
    uvec4 rail = stepRail(slot.x, railOf(slot.x), slot.zw, addParts());
    result = (int(gl_FragCoord.y) & 1) == 0 ? rail : uvec4(floatBitsToUint(tint), 0u);
}
