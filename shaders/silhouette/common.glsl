// What every step of the pass shares.

uint slotEntry(uint owner) {
    uint slot = slotOf(owner);
    uvec4 four = slots[slot >> 2];
    uvec2 two = (slot & 2u) == 0u ? four.xy : four.zw;
    return (slot & 1u) == 0u ? two.x : two.y;
}

int styleIndex(uint owner) {
    return STYLES ? int(slotEntry(owner) & 0xffu) : 0;
}

// Of `owned`, the pixels that a layer covers.
uint pixelsWhere(int where, uint owned, uint hidden) {
    return owned & (where == WHERE_HIDDEN ? hidden : where == WHERE_SEEN ? ~hidden : owned);
}

// The owner of two sets of pixels together.
uint joinOwners(uint a, uint b) {
    return a == NOBODY || a == b ? b : b == NOBODY ? a : SEVERAL;
}

// Nearness is depth that runs from 0 at the far plane to 1 at the near one. Floats are densest at 0, so distances
// computed from it keep all the precision that the buffer had.
float nearnessOf(float depth) {
    return depth * frame.depthToNearness.x + frame.depthToNearness.y;
}

float twinNearness(ivec2 pixel) {
    return nearnessOf(twinDepthAt(pixel));
}

// Only the mask's depth is wiped, which GPUs do several times faster, so its colour counts only where a twin is.
uint twinAt(ivec2 pixel) {
    uint twin = maskAt(pixel);
    return twinNearness(pixel) > 0.0 ? twin : NOBODY;
}

uint ownerAt(ivec2 pixel) {
    return twinAt(pixel) & OWNER_BITS;
}

// Metres along the view axis.
float distanceAt(ivec2 pixel, float nearness) {
    if (LOGARITHMIC) return exp2((1.0 - nearness) * frame.logarithmicRange) - 1.0;
    vec4 point = frame.unproject * vec4(vec2(pixel) + 0.5, nearness, 1.0);
    return point.z / point.w;
}

// The set bits in each half.
uvec2 countHalves(uint bits) {
    bits -= (bits >> 1) & 0x55555555u;
    bits = (bits & 0x33333333u) + ((bits >> 2) & 0x33333333u);
    bits = (bits + (bits >> 4)) & 0x0f0f0f0fu;
    bits += bits >> 8;
    return uvec2(bits, bits >> 16) & 0x1fu;
}

// A tile's summary lets searches pass over it:
//   x  the columns that hold a source, and in the upper 16 bits the rows that do
//   y  the owner
// This adds one of its 16 words.
uvec2 summarise(uvec2 summary, uvec4 word, int row) {
    return uvec2(summary.x | word.x | (word.x != 0u ? 0x10000u << row : 0u), joinOwners(summary.y, word.w & OWNER_BITS));
}
