// Splits a run into its tiles. Each shrinks to the pixels that this draw has work on, or to a point.
layout(location = 0) in ivec4 run;  // Left, bottom, right, top, in tiles.

flat out vec2 loneOpacity;

#if SEARCH
flat out ivec4 sourceTiles;
flat out ivec2 nearestTile;
#endif

void main() {
    ivec2 tile = ivec2(run.x + (gl_VertexID >> 2), run.y);
    uint lone = max(frame.loneOwner, FIRST_OWNER);
    int style = styleIndex(lone);
    vec2 layers = vec2(layerOpacity(lone, frame.styles[style].outlineWhere), layerOpacity(lone, frame.styles[style].fillWhere));
    loneOpacity = spreadIgnoresRails() ? max(layers, 0.0) : vec2(1.0);
    uint work = 0u;
    for (int row = 0; row < TILE; ++row) {
        ivec2 place = ivec2(min(tile.x, run.z - 1), tile.y * TILE + row);
        work |= workIn(SMOOTH ? edgesAt(place).w : pixelsToPaint(spreadAt(place)), row, SEARCH == 0, SEARCH != 0 || MULTIPLY_ONLY);
    }
    bool drawn = work != 0u && tile.x < run.z && (loneOpacity != vec2(0.0) || DEBUG_VIEW);
#if SEARCH
    Sources sources = noSources(tile);
    if (drawn) sources = findSources(tile);
    sourceTiles = sources.tiles;
    nearestTile = sources.nearest;
#endif
    gl_Position = vec4(drawn ? cornerOfWork(tile, work, gl_VertexID) : vec2(-2.0), 0.5, 1.0);
}
