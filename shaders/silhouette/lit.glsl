// What the spread and the paint ask about owners and words.

// How much of a layer shows: 0 to 1, or less than 0 if its pixels are not lit.
float layerOpacity(uint owner, int where) {
    uvec2 rail = railOf(owner).zw;
    uint entry = slotEntry(owner);
    float fade = where == WHERE_HIDDEN ? uintBitsToFloat(rail.y) : 1.0;
    bool lit = (fade > 0.0 || rail.x >= 0x80000000u) && (entry & ONLY_WATCHED) == 0u;
    return lit ? fade * float(entry >> 16) / 65535.0 * frame.strength : -1.0;
}

// The outline's radius squared, or less than 0 if it draws none now.
int reachSquared(uint owner) {
    int style = styleIndex(owner);
    int radius = frame.styles[style].radius;
    return layerOpacity(owner, frame.styles[style].outlineWhere) < 0.0 ? -1 : radius * radius;
}

// Whether all of an outline is alike, whichever source it grows from.
bool isEven(int style) {
    return (!SOFT || frame.styles[style].outlineSoftness == 0.0) &&
           (!MAX_DISTANCE || frame.styles[style].maxDistance == 0.0);
}

// Equal for pixels that no outline runs between.
uint shapeOf(uint owner) {
    int style = styleIndex(owner);
    bool merges = owner >= FIRST_OWNER && frame.styles[style].mergeOutlines != 0;
    return merges && (slotEntry(owner) & ONLY_WATCHED) == 0u ? SEVERAL + 1u + uint(style) : owner;
}

// GLSL 3.30 has no findMSB, but a float's exponent is the same thing. `bits` is above 0, and within 24 of each other.
int highestBit(uint bits) {
    return int(floatBitsToUint(float(bits)) >> 23) - 127;
}

int lowestBit(uint bits) {
    return highestBit(bits & (0u - bits));
}

// A word's pixels that have any paint, and in the upper 16 bits those that need the search for it.
uint pixelsToPaint(uvec4 spreadWord) {
    return ((spreadWord.x | spreadWord.x >> 16) & 0xffffu) | spreadWord.y << 16;
}

const uint FORWARD = 8u;  // Beside a pixel's share of a neighbour's paint: that one is to its right or above it.

int lengthSquared(ivec2 offset) {
    return offset.x * offset.x + offset.y * offset.y;
}
