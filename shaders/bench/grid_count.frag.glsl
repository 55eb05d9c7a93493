// Each character has GRID x GRID texels, one above another, and each of those counts its part of the frame.
layout(location = 0) out uvec2 counts;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    uint owner = FIRST_OWNER + uint(texel.y / GRID);
    ivec2 size = textureSize(mask, 0);
    ivec2 first = texel % GRID * size / GRID;
    ivec2 last = (texel % GRID + 1) * size / GRID;
    counts = uvec2(0u);
    for (int y = first.y; y < last.y; ++y) {
        for (int x = first.x; x < last.x; ++x) {
            uint kind = texelFetch(previous, ivec2(x, y), 0).r;
            counts += uvec2((kind & OWNER_BITS) == owner, kind == (owner | HIDDEN));
        }
    }
}
