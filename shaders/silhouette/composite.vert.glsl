// Splits a run into its tiles. Each shrinks to the pixels that this draw has work on, or to a point.
layout(location = 0) in ivec4 run;  // Left, bottom, right, top, in tiles.

flat out vec2 loneOpacity;  // Of the outline and the fill; 1 where the spread has applied it.

#if SEARCH
flat out ivec4 sourceTiles;  // The lit sources within reach lie in this rectangle, its last tiles included,
flat out ivec2 nearestTile;  // and the nearest that is another character's probably here.

void findSources(ivec2 tile) {
    int tilesInReach = (frame.maxRadius + TILE - 1) / TILE;
    ivec2 first = max(tile - tilesInReach, frame.surveyed.xy);
    ivec2 last = min(tile + tilesInReach, frame.surveyed.zw - 1);
    uint own = texelFetch(tally, tile, 0).y;
    int nearest = 0x7fffffff;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            ivec2 other = ivec2(x, y);
            uvec2 summary = texelFetch(tally, other, 0).xy;
            if (summary.x == 0u) continue;
            uint columns = summary.x & 0xffffu, rows = summary.x >> 16, owner = summary.y;
            ivec2 low = (other - tile) * TILE + ivec2(lowestBit(columns), lowestBit(rows));
            ivec2 high = (other - tile) * TILE + ivec2(highestBit(columns), highestBit(rows));
            int apart = lengthSquared(max(max(low - (TILE - 1), -high), 0));
            if (apart > (owner == SEVERAL ? frame.maxRadius * frame.maxRadius : reachSquared(owner))) continue;

            sourceTiles = ivec4(min(sourceTiles.xy, other), max(sourceTiles.zw, other));
            int fromCentre = lengthSquared(max(max(low - TILE / 2, TILE / 2 - high), 0));
            if (owner == own && owner != SEVERAL && isEven(styleIndex(owner))) fromCentre = 0x7ffffffe;
            if (fromCentre < nearest) {
                nearest = fromCentre;
                nearestTile = other;
            }
        }
    }
}
#endif

// The tile's columns and rows that have work, a bit for each.
uvec2 workIn(ivec2 tile) {
    uvec2 lines = uvec2(DEBUG_VIEW != 0 ? 0xffffu : 0u);
    for (int row = 0; row < TILE; ++row) {
        uvec2 word = texelFetch(spread, ivec2(tile.x, SPREAD_ROW + tile.y * TILE + row), 0).xy;
        uint painted = word.x | word.x >> 16, contested = word.y;
        uint pixels = 0xffffu & (SEARCH != 0 ? contested : MULTIPLY_ONLY != 0 ? painted | contested : painted);
        lines |= uvec2(pixels, pixels != 0u ? 1u << row : 0u);
    }
    return lines;
}

void main() {
    ivec2 tile = ivec2(run.x + (gl_VertexID >> 2), run.y);
    uint lone = max(frame.loneOwner, FIRST_OWNER);
    int style = styleIndex(lone);
    vec2 layers = vec2(layerOpacity(lone, frame.styles[style].outlineWhere), layerOpacity(lone, frame.styles[style].fillWhere));
    loneOpacity = frame.loneOwner != NOBODY ? max(layers, 0.0) : vec2(1.0);
    uvec2 lines = workIn(ivec2(min(tile.x, run.z - 1), tile.y));
    bool drawn = lines.x != 0u && tile.x < run.z && (loneOpacity != vec2(0.0) || DEBUG_VIEW != 0);
#if SEARCH
    sourceTiles = ivec4(0x7fff, 0x7fff, -1, -1);
    nearestTile = tile;
    if (drawn) findSources(tile);
#endif
    ivec2 inTile = ivec2((gl_VertexID & 1) == 0 ? lowestBit(lines.x) : highestBit(lines.x) + 1,
                         (gl_VertexID & 2) == 0 ? lowestBit(lines.y) : highestBit(lines.y) + 1);
    ivec2 corner = min(tile * TILE + inTile, frame.size);
    gl_Position = vec4(drawn ? vec2(corner) / vec2(frame.size) * 2.0 - 1.0 : vec2(-2.0), 0.5, 1.0);
}
