// Splits a run into its tiles. One with nothing for this draw collapses to a point.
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

bool hasWork(ivec2 tile) {
    uint painted = 0u, contested = 0u;
    for (int row = 0; row < TILE; ++row) {
        uvec2 word = texelFetch(spread, ivec2(tile.x, SPREAD_ROW + tile.y * TILE + row), 0).xy;
        painted |= word.x;
        contested |= word.y & 0xffffu;
    }
    return DEBUG_VIEW != 0 || (SEARCH != 0 ? contested : painted) != 0u || (MULTIPLY_ONLY != 0 && contested != 0u);
}

void main() {
    ivec2 tile = ivec2(run.x + (gl_VertexID >> 2), run.y);
    uint lone = max(frame.loneOwner, FIRST_OWNER);
    int style = styleIndex(lone);
    vec2 layers = vec2(layerOpacity(lone, frame.styles[style].outlineWhere), layerOpacity(lone, frame.styles[style].fillWhere));
    loneOpacity = frame.loneOwner != NOBODY ? max(layers, 0.0) : vec2(1.0);
    bool drawn = hasWork(ivec2(min(tile.x, run.z - 1), tile.y));
    drawn = drawn && tile.x < run.z && (loneOpacity != vec2(0.0) || DEBUG_VIEW != 0);
#if SEARCH
    sourceTiles = ivec4(0x7fff, 0x7fff, -1, -1);
    nearestTile = tile;
    if (drawn) findSources(tile);
#endif
    ivec2 corner = min((tile + ivec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1)) * TILE, frame.size);
    gl_Position = vec4(drawn ? vec2(corner) / vec2(frame.size) * 2.0 - 1.0 : vec2(-2.0), 0.5, 1.0);
}
