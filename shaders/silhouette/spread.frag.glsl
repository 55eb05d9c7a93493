// Works out fill and outline for the 16 pixels of a word at once, by widening the words of sources round it:
//   x  the pixels that an outline reaches, and in the upper 16 bits those that take a fill
//   y  the contested pixels, the outline's style from bit 16 and the fill's from bit 24
//   z  the outline's opacity, and w the fill's, as floats' bits
// A pixel is contested when it matters which source is nearest, or the word has no single owner. The composite then
// searches for it alone, and of the rest it can rely on the outline's bit only when that is 0.
layout(location = 0) out uvec4 result;

const uint ALL = 0xffffu;
const int STRIDE = 2;  // Rows that a step of the spread fetches each way, so that their fetches are in flight together.

struct Outline {
    uint pixels;
    uint contested;
    uint painter;  // The style and the opacity that all its uncontested pixels share.
    float opacity;
};

float opacitySoFar(uint owner, int where) {
    return frame.loneOwner != NOBODY ? 1.0 : layerOpacity(owner, where);
}

// How far a disc reaches along a row `dy` from its centre; less than 0 if it misses the row.
int halfWidth(int radiusSquared, int dy) {
    int left = radiusSquared - dy * dy;
    int width = int(sqrt(float(max(left, 0))) + 0.5);
    return width * width > left ? width - 1 : width;
}

// Which of this word's pixels lie within `by` of `bits`, a word that starts `offset` pixels to the right.
uint widen(uint bits, int offset, int by) {
    if (by < 0 || bits == 0u) return 0u;
    if (offset < 0) return (1u << clamp(offset + highestBit(bits) + by + 1, 0, TILE)) - 1u;
    if (offset > 0) return ALL & (ALL << clamp(offset + lowestBit(bits) - by, 0, TILE));
    // Each step may be twice as long as all before it, plus one. The margin keeps the bits that later steps need.
    ivec4 steps = clamp(by - ivec4(0, 1, 4, 13), ivec4(0), ivec4(1, 3, 9, 2));
    bits <<= 8;
    for (int i = 0; i < 4; ++i) bits |= bits << steps[i] | bits >> steps[i];
    return bits >> 8 & ALL;
}

// Those of `wanted` that a tile's sources reach. `offset` is from this word's first pixel to the tile's.
uint reachedFrom(ivec2 tile, uint lines, ivec2 offset, int reach, uint wanted) {
    uint missing = wanted;
    int row = -offset.y;
    int lowest = lowestBit(lines >> 16), highest = highestBit(lines >> 16);
    // Outward from this word's row, both ways at once, until no farther row could add a pixel.
    for (int dy = abs(row - clamp(row, lowest, highest)); dy <= max(row - lowest, highest - row); dy += STRIDE) {
        if ((widen(lines & ALL, offset.x, halfWidth(reach, dy)) & missing) == 0u) break;
        uint sources[STRIDE];
        for (int i = 0; i < STRIDE; ++i) {
            // A row past the end gives way to the last one, which is nearer and so has been counted already.
            ivec2 rows = tile.y * TILE + clamp(row + ivec2(-1, 1) * (dy + i), lowest, highest);
            sources[i] = texelFetch(words, ivec2(tile.x, rows.x), 0).x | texelFetch(words, ivec2(tile.x, rows.y), 0).x;
        }
        for (int i = 0; i < STRIDE; ++i) missing &= ~widen(sources[i], offset.x, halfWidth(reach, dy + i));
    }
    return wanted ^ missing;
}

void spreadFrom(ivec2 tile, ivec2 first, uint shape, uint occupied, inout Outline outline) {
    uvec2 summary = texelFetch(tally, tile, 0).xy;
    if (summary.x == 0u) return;
    uint owner = summary.y;
    int reach = frame.maxRadius * frame.maxRadius;
    uint outlined = ALL, contests = ALL;
    uint painter = 0u;
    float opacity = 0.0;
    if (owner != SEVERAL) {
        int style = styleIndex(owner);
        painter = uint(style);
        opacity = opacitySoFar(owner, frame.styles[style].outlineWhere);
        reach = opacity < 0.0 ? -1 : frame.styles[style].radius * frame.styles[style].radius;
        if (shapeOf(owner) == shape) outlined &= ~occupied;
        bool samePaint = outline.opacity < 0.0 || (outline.painter == painter && outline.opacity == opacity);
        if (samePaint && isEven(style)) contests = occupied;
    }
    uint wanted = outlined & ~(outline.pixels & ~contests) & ~outline.contested;
    uint reached = reachedFrom(tile, summary.x, tile * TILE - first, reach, wanted);
    outline.pixels |= reached;
    outline.contested |= reached & contests;
    if ((reached & ~contests) != 0u) outline = Outline(outline.pixels, outline.contested, painter, opacity);
}

// 0, 1, -1, 2, -2 ...
int outward(int index) {
    return (index & 1) == 0 ? -(index >> 1) : (index >> 1) + 1;
}

Outline findOutline(ivec2 first, uint shape, uint occupied) {
    Outline outline = Outline(0u, 0u, 0u, -1.0);
    ivec2 home = first / TILE;
    ivec2 low = max(max(first - frame.maxRadius, 0) / TILE, frame.surveyed.xy);
    ivec2 high = min((first + ivec2(TILE - 1, 0) + frame.maxRadius) / TILE, frame.surveyed.zw - 1);
    ivec2 last = max(2 * (home - low), 2 * (high - home) - 1);
    // The nearest tiles come first, since they leave the least for the others to do.
    for (int y = 0; y <= last.y; ++y) {
        for (int x = 0; x <= last.x; ++x) {
            ivec2 tile = home + ivec2(outward(x), outward(y));
            if (tile == clamp(tile, low, high)) spreadFrom(tile, first, shape, occupied, outline);
        }
    }
    return outline;
}

void main() {
    ivec2 place = ivec2(gl_FragCoord.xy) - ivec2(0, SPREAD_ROW);
    uvec4 word = texelFetch(words, place, 0);
    uint owner = word.w & OWNER_BITS;
    // Where the word does not say which pixels hold a twin, any may.
    bool mixed = owner == SEVERAL || word.w >= HAS_COVER;
    Outline outline = findOutline(place * ivec2(TILE, 1), mixed ? NOBODY : shapeOf(owner), mixed ? ALL : word.z);

    uint filled = 0u;
    int style = 0;
    float opacity = 0.0;
    if (owner == SEVERAL) {
        outline.contested = ALL;
    } else if (owner != NOBODY) {
        style = styleIndex(owner);
        opacity = opacitySoFar(owner, frame.styles[style].fillWhere);
        filled = opacity > 0.0 ? pixelsWhere(frame.styles[style].fillWhere, word.z, word.y) : 0u;
    }
    result = uvec4(outline.pixels | filled << 16, outline.contested | outline.painter << 16 | uint(style) << 24,
                   floatBitsToUint(vec2(outline.opacity, opacity)));
}
