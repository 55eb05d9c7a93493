// Adds up a character's grid. Nothing moves in the scene, so the rail needs no hold.
layout(location = 0) out uint shown;

void main() {
    int slot = int(gl_FragCoord.x);
    uvec2 counts = uvec2(0u);
    for (int i = 0; i < GRID * GRID; ++i) counts += texelFetch(previous, ivec2(i % GRID, slot * GRID + i / GRID), 0).xy;
    shown = uint(counts.y > 0u && float(counts.y) >= SHARE * float(counts.x));
}
