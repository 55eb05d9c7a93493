// What the steps of both baselines share. baselines.cpp defines RADIUS, GRID, the planes and the style.
const uint OWNER_BITS = 0x1fffu;
const uint FIRST_OWNER = 2u;
const uint HIDDEN = 0x8000u;

uniform usampler2D mask;
uniform sampler2D twinDepth;
uniform sampler2D sceneDepth;
uniform usampler2D previous;  // What the step before wrote.
uniform usampler2D rails;

float metresAt(sampler2D depth, ivec2 pixel) {
    return NEAR * FAR / (FAR - texelFetch(depth, pixel, 0).r * (FAR - NEAR));
}

uint ownerAt(ivec2 pixel) {
    return texelFetch(mask, pixel, 0).r & OWNER_BITS;
}

bool hiddenAt(ivec2 pixel) {
    return metresAt(twinDepth, pixel) - metresAt(sceneDepth, pixel) > GAP;
}

bool inFrame(ivec2 pixel) {
    return all(lessThan(uvec2(pixel), uvec2(textureSize(mask, 0))));
}
