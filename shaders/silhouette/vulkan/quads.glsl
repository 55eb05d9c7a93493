// Ends the last dispatch before the paint: puts a quad in the paint's lists for each tile that has work.

shared uvec2 rowWork[TILES_IN_GROUP][TILE];

// The whole group calls this, each with the pixelsToPaint() of its word.
void listQuads(uint toPaint) {
    ivec2 tile = ownTile();
    uvec2 work = uvec2(workIn(toPaint, ownRow(), true, false), workIn(toPaint, ownRow(), false, true));
    if (!inReach(tile)) work = uvec2(0u);
    rowWork[ownTileInGroup()][ownRow()] = work;
    barrier();

    int list = ownRow();
    if (list >= LISTS || (list == MULTIPLIED && !MULTIPLY_ONLY)) return;
    for (int row = 0; row < TILE; ++row) work |= rowWork[ownTileInGroup()][row];
    uint lines = list == MULTIPLIED ? work.x | work.y : work[list];
    if (lines == 0u) return;
    Sources sources = noSources(tile);
    if (list == CONTESTED) sources = findSources(tile);
    int cell = quadCell(list, int(atomicAdd(state.draws[list].x, 6u) / 6u));
    cells[cell] = uvec4(tile, lines, sources.nearest.x | sources.nearest.y << 16);
    cells[cell + 1] = uvec4(sources.tiles);
}
