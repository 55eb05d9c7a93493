// Splits a run into its tiles and finds out, once for 256 pixels, whose outline can reach each and from where. A tile
// with nothing to draw collapses to a point.
layout(location = 0) in ivec4 run;  // Left, bottom, right, top, in tiles.

flat out uint neighbour;    // The owner of the lit sources within reach.
flat out ivec4 sourceTiles;  // They lie in this rectangle, its last tiles included,
flat out ivec2 nearestTile;  // and the nearest probably here.

void findSources(ivec2 tile) {
    int tilesInReach = (frame.maxRadius + TILE - 1) / TILE;
    ivec2 first = max(tile - tilesInReach, frame.surveyed.xy);
    ivec2 last = min(tile + tilesInReach, frame.surveyed.zw - 1);
    int nearest = 0x7fffffff;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            ivec2 other = ivec2(x, y);
            uvec2 summary = texelFetch(tally, other, 0).xy;
            if (summary.x == 0u) continue;
            uint columns = summary.x & 0xffffu, rows = summary.x >> 16, owner = summary.y & OWNER_BITS;
            ivec2 low = (other - tile) * TILE + ivec2(lowestBit(columns), lowestBit(rows));
            ivec2 high = (other - tile) * TILE + ivec2(highestBit(columns), highestBit(rows));
            int apart = lengthSquared(max(max(low - (TILE - 1), -high), 0));
            if (apart > frame.maxRadius * frame.maxRadius) continue;
            if (owner != SEVERAL && owner != neighbour && apart > reachSquared(owner)) continue;

            neighbour = joinOwners(neighbour, owner);
            sourceTiles = ivec4(min(sourceTiles.xy, other), max(sourceTiles.zw, other));
            int fromCentre = lengthSquared(max(max(low - TILE / 2, TILE / 2 - high), 0));
            if (fromCentre < nearest) {
                nearest = fromCentre;
                nearestTile = other;
            }
        }
    }
}

bool hasFill(ivec2 tile) {
    if (any(lessThan(tile, frame.surveyed.xy)) || any(greaterThanEqual(tile, frame.surveyed.zw))) return false;
    uint summary = texelFetch(tally, tile, 0).y;
    uint owner = summary & OWNER_BITS;
    if (owner == NOBODY || owner == SEVERAL) return owner == SEVERAL;
    int where = frame.styles[styleIndex(owner)].fillWhere;
    return where != WHERE_HIDDEN || (summary > 0xffffu && layerOpacity(owner, where) > 0.0);
}

void main() {
    ivec2 tile = ivec2(run.x + (gl_VertexID >> 2), run.y);
    neighbour = NOBODY;
    sourceTiles = ivec4(0x7fff, 0x7fff, -1, -1);
    nearestTile = tile;
    gl_Position = vec4(-2.0, -2.0, 0.5, 1.0);
    if (tile.x >= run.z) return;
#if !MULTIPLY_ONLY
    findSources(tile);
#endif
#if !DEBUG_VIEW
    if (neighbour == NOBODY && !hasFill(tile)) return;
#endif
    ivec2 corner = min((tile + ivec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1)) * TILE, frame.size);
    gl_Position = vec4(vec2(corner) / vec2(frame.size) * 2.0 - 1.0, 0.5, 1.0);
}
