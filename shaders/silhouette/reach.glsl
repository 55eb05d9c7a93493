// Which pixels of a word lie within a radius of some source: tile by tile at any radius, or in one sweep up to NARROW.

const uint ALL = 0xffffu;
const int NARROW = 8;  // A word and this many pixels each side of it fit in 32 bits.
const int STRIDE = 2;  // Rows that a step of the spread fetches each way, so that their fetches are in flight together.

// How far a disc reaches along a row `dy` from its centre; less than 0 if it misses the row.
int halfWidth(int radiusSquared, int dy) {
    int left = radiusSquared - dy * dy;
    int width = int(sqrt(float(max(left, 0))) + 0.5);
    return width * width > left ? width - 1 : width;
}

// Which of this word's pixels lie within `by` of `bits`, which has NARROW more pixels at each end.
uint widenWithMargins(uint bits, int by) {
    // Each step may be twice as long as all before it, plus one. The margins keep the bits that later steps need.
    ivec4 steps = clamp(by - ivec4(0, 1, 4, 13), ivec4(0), ivec4(1, 3, 9, 2));
    for (int i = 0; i < 4; ++i) bits |= bits << steps[i] | bits >> steps[i];
    return bits >> NARROW & ALL;
}

// The same for a word that starts `offset` pixels to the right.
uint widen(uint bits, int offset, int by) {
    if (by < 0 || bits == 0u) return 0u;
    if (offset < 0) return (1u << clamp(offset + highestBit(bits) + by + 1, 0, TILE)) - 1u;
    if (offset > 0) return ALL & (ALL << clamp(offset + lowestBit(bits) - by, 0, TILE));
    return widenWithMargins(bits << NARROW, by);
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
            sources[i] = wordAt(ivec2(tile.x, rows.x)).x | wordAt(ivec2(tile.x, rows.y)).x;
        }
        for (int i = 0; i < STRIDE; ++i) missing &= ~widen(sources[i], offset.x, halfWidth(reach, dy + i));
    }
    return wanted ^ missing;
}

// The three tiles across and two up that a narrow outline can come from.
struct Nearby {
    ivec2 first;  // Their lower left word.
    uvec3 rows;   // For each column of words, the rows that may hold a source within reach.
    uint owner;   // Of those sources.
};

Nearby lookNearby(ivec2 word) {
    ivec2 corner = ivec2(word.x - 1, (word.y + NARROW) / TILE - 1);
    int radius = frame.maxRadius;
    uint rows = ((2u << 2 * radius) - 1u) << (word.y - corner.y * TILE - radius);
    uvec3 columns = uvec3(ALL & ~(ALL >> radius), ALL, (1u << radius) - 1u);
    Nearby nearby = Nearby(corner * ivec2(1, TILE), uvec3(0u), NOBODY);
    for (int i = 0; i < 6; ++i) {
        ivec2 tile = corner + ivec2(i % 3, i / 3), surveyed = clamp(tile, frame.surveyed.xy, frame.surveyed.zw - 1);
        uvec2 summary = summaryAt(surveyed);
        uint lit = tile == surveyed && (summary.x & columns[i % 3]) != 0u ? summary.x >> 16 << i / 3 * TILE & rows : 0u;
        nearby.rows[i % 3] |= lit;
        nearby.owner = joinOwners(nearby.owner, lit != 0u ? summary.y : NOBODY);
    }
    return nearby;
}

// The sources on a row, from NARROW pixels left of this word to NARROW pixels right of it.
uint sourcesNearby(Nearby nearby, int row) {
    uvec3 sources = uvec3(0u);
    for (int i = 0; i < 3; ++i) {
        if ((nearby.rows[i] >> row & 1u) != 0u) sources[i] = wordAt(nearby.first + ivec2(i, row)).x;
    }
    return sources.x >> NARROW | sources.y << NARROW | sources.z << TILE + NARROW;
}

uint reachedFromNearby(Nearby nearby, int row, int reach, uint wanted) {
    uint missing = wanted;
    for (int dy = 0; dy * dy <= reach && missing != 0u; ++dy) {
        uint sources = sourcesNearby(nearby, row - dy) | sourcesNearby(nearby, row + dy);
        missing &= ~widenWithMargins(sources, halfWidth(reach, dy));
    }
    return wanted ^ missing;
}
