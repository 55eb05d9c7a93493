// Jump flooding: a texel holds the nearest hidden pixel found so far. The last jump, of 1, is part of PAINT.
const uint NONE = 0x7fff7fffu;

uniform int jump;

int apartSquared(ivec2 pixel, uint seed) {
    ivec2 offset = ivec2(seed & 0xffffu, seed >> 16) - pixel;
    return offset.x * offset.x + offset.y * offset.y;
}

uint nearestSeed(ivec2 pixel) {
    uint best = NONE;
    int least = RADIUS * RADIUS + 1;
    for (int i = 0; i < 9; ++i) {
        ivec2 other = clamp(pixel + (ivec2(i % 3, i / 3) - 1) * jump, ivec2(0), textureSize(mask, 0) - 1);
        uint seed = texelFetch(previous, other, 0).r;
        int apart = apartSquared(pixel, seed);
        best = apart < least ? seed : best;
        least = min(least, apart);
    }
    return best;
}

#if PAINT
layout(location = 0) out vec4 color;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    uint seed = nearestSeed(pixel);
    if (seed == NONE) discard;
    bool filled = apartSquared(pixel, seed) == 0;
    if (!filled && ownerAt(pixel) != 0u) discard;
    color = filled ? FILL : OUTLINE;
}
#else
layout(location = 0) out uint seed;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
#if SEED
    seed = ownerAt(pixel) >= FIRST_OWNER && hiddenAt(pixel) ? uint(pixel.x | pixel.y << 16) : NONE;
#else
    seed = nearestSeed(pixel);
#endif
}
#endif
