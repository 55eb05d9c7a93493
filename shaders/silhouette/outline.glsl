// Finds the lit pixel that outlines a contested one: of those in another shape, the one with the least dx^2 + dy^2 - r^2.
// The search is exact. It goes tile, word, run, and leaves out whatever cannot beat the best so far.

// See Sources in tiles.glsl.
VARYING(1) flat in ivec4 sourceTiles;
VARYING(2) flat in ivec2 nearestTile;

struct Source {
    int cost;  // 1 until one is found.
    ivec2 pixel;
    uint owner;
};

// The set bit nearest to `position`, which may lie outside the word. `bits` is not 0.
int nearestBit(uint bits, int position) {
    uint below = bits & ((2u << clamp(position, 0, TILE - 1)) - 1u);
    uint above = bits ^ below;
    int low = highestBit(below != 0u ? below : bits & (0u - bits));
    int high = above != 0u ? lowestBit(above) : low;
    return position - low <= high - position ? low : high;
}

// The bits of the run that holds `column`.
uint runAround(uint starts, int column) {
    uint upToColumn = (2u << column) - 1u;
    uint later = starts & ~upToColumn;
    return (later & (0u - later)) - (1u << highestBit(starts & upToColumn));
}

int reachInto(uint shape, uint owner) {
    return shapeOf(owner) == shape ? -1 : reachSquared(owner);
}

// `reach` is the squared radius of the tile's owner, or the greatest there is if it has several.
void searchWord(ivec2 pixel, uint shape, ivec2 first, uint tileOwner, int reach, inout Source best) {
    uvec4 word = wordAt(ivec2(first.x / TILE, first.y));
    uint sources = word.x;
    while (sources != 0u) {
        int column = nearestBit(sources, pixel.x - first.x);
        Source found = Source(0, first + ivec2(column, 0), word.w & OWNER_BITS);
        int apart = lengthSquared(found.pixel - pixel);
        if (apart - reach >= best.cost) break;
        sources = 0u;
        if (tileOwner == SEVERAL) {
            if (found.owner == SEVERAL) {
                found.owner = ownerAt(found.pixel);
                sources = word.x &= ~runAround(word.z, column);
            }
            found.cost = apart - reachInto(shape, found.owner);
        } else {
            found.cost = apart - reach;
        }
        if (found.cost < best.cost) best = found;
    }
}

void searchTile(ivec2 pixel, uint shape, ivec2 tile, inout Source best) {
    uvec2 summary = summaryAt(tile);
    uint owner = summary.y;
    if (summary.x == 0u || owner == shape) return;
    ivec2 local = pixel - tile * TILE;
    int across = nearestBit(summary.x & 0xffffu, local.x) - local.x;
    int reach = frame.maxRadius * frame.maxRadius;
    if (across * across - reach >= best.cost) return;
    if (owner != SEVERAL) reach = reachInto(shape, owner);

    for (uint rows = summary.x >> 16; rows != 0u;) {
        int row = nearestBit(rows, local.y);
        if (lengthSquared(ivec2(across, row - local.y)) - reach >= best.cost) break;
        searchWord(pixel, shape, tile * TILE + ivec2(0, row), owner, reach, best);
        rows ^= 1u << row;
    }
}

Source findSource(ivec2 pixel, uint owner) {
    Source best = Source(1, pixel, NOBODY);
    uint shape = shapeOf(owner);
    ivec2 first = max(max(pixel - frame.maxRadius, 0) / TILE, sourceTiles.xy);
    ivec2 last = min((pixel + frame.maxRadius) / TILE, sourceTiles.zw);
    // The likeliest tile, and then the others row by row. With one call of searchTile() it compiles in half the time.
    ivec2 tile = nearestTile, next = first;
    for (;;) {
        searchTile(pixel, shape, tile, best);
        bool promising = false;
        while (!promising && all(lessThanEqual(next, last))) {
            tile = next;
            next = next.x < last.x ? next + ivec2(1, 0) : ivec2(first.x, next.y + 1);
            ivec2 local = pixel - tile * TILE;
            int apart = lengthSquared(local - clamp(local, 0, TILE - 1));
            promising = tile != nearestTile && apart - frame.maxRadius * frame.maxRadius < best.cost;
        }
        if (!promising) break;
    }
    return best;
}
