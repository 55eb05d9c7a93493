// What a tile's quad in the paint covers, and where its search looks.

struct Sources {
    ivec4 tiles;    // The lit sources within reach lie in this rectangle, its last tiles included,
    ivec2 nearest;  // and the nearest that is another character's probably here.
};

Sources noSources(ivec2 tile) {
    return Sources(ivec4(0x7fff, 0x7fff, -1, -1), tile);
}

Sources findSources(ivec2 tile) {
    Sources sources = noSources(tile);
    int rim = SMOOTH ? 1 : 0;  // A pixel may search for its neighbour.
    int tilesInReach = (frame.maxRadius + rim + TILE - 1) / TILE;
    ivec2 first = max(tile - tilesInReach, frame.surveyed.xy);
    ivec2 last = min(tile + tilesInReach, frame.surveyed.zw - 1);
    uint own = summaryAt(tile).y;
    int nearest = 0x7fffffff;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            ivec2 other = ivec2(x, y);
            uvec2 summary = summaryAt(other);
            if (summary.x == 0u) continue;
            uint columns = summary.x & 0xffffu, rows = summary.x >> 16, owner = summary.y;
            ivec2 low = (other - tile) * TILE + ivec2(lowestBit(columns), lowestBit(rows));
            ivec2 high = (other - tile) * TILE + ivec2(highestBit(columns), highestBit(rows));
            int apart = lengthSquared(max(max(low - (TILE - 1), -high) - rim, 0));
            if (apart > (owner == SEVERAL ? frame.maxRadius * frame.maxRadius : reachSquared(owner))) continue;

            sources.tiles = ivec4(min(sources.tiles.xy, other), max(sources.tiles.zw, other));
            int fromCentre = lengthSquared(max(max(low - TILE / 2, TILE / 2 - high), 0));
            if (owner == own && owner != SEVERAL && isEven(styleIndex(owner))) fromCentre = 0x7ffffffe;
            if (fromCentre < nearest) {
                nearest = fromCentre;
                sources.nearest = other;
            }
        }
    }
    return sources;
}

// What a row of pixelsToPaint() adds to its tile's work, for a draw that takes the `settled` pixels, the `contested` ones or
// both: a bit for each column, and in the upper 16 bits one for the row.
uint workIn(uint toPaint, int row, bool settled, bool contested) {
    uint pixels = (settled ? toPaint & 0xffffu : 0u) | (contested ? toPaint >> 16 : 0u);
    return DEBUG_VIEW ? 0xffffffffu : pixels | (pixels != 0u ? 0x10000u << row : 0u);
}

// In clip space with y up. Corners 0 to 3 make a triangle strip.
vec2 cornerOfWork(ivec2 tile, uint work, int corner) {
    uint columns = work & 0xffffu, rows = work >> 16;
    ivec2 inTile = ivec2((corner & 1) == 0 ? lowestBit(columns) : highestBit(columns) + 1,
                         (corner & 2) == 0 ? lowestBit(rows) : highestBit(rows) + 1);
    return vec2(min(tile * TILE + inTile, frame.size)) / vec2(frame.size) * 2.0 - 1.0;
}
