// The spread, and a quad in the paint's lists for each tile that it leaves work in.
#version 450
#extension GL_GOOGLE_include_directive : require
#define ACCESS
#include "head.glsl"
#include "../lit.glsl"
#include "../reach.glsl"
#include "../spread.glsl"
#include "../tiles.glsl"
#include "tile_groups.glsl"

shared uvec2 rowWork[TILES_IN_GROUP][TILE];

void main() {
    ivec2 tile = ownTile();
    uvec2 work = uvec2(0u);
    if (inReach(tile)) {
        uvec4 word = spreadWord(ownPlace());
        cells[spreadCell(ownPlace())] = word;
        work = uvec2(workIn(word, ownRow(), true, false), workIn(word, ownRow(), false, true));
    }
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
