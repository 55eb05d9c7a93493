// The survey, the summary and the count in one dispatch.
#version 450
#extension GL_GOOGLE_include_directive : require
#define ACCESS
#include "head.glsl"
#include "../survey.glsl"
#include "tile_groups.glsl"

shared uvec4 tileWords[TILES_IN_GROUP][TILE];

void count(uint owner, uvec2 counts) {
    atomicAdd(state.counts[slotOf(owner)].x, counts.x);
    if (counts.y != 0u) atomicAdd(state.counts[slotOf(owner)].y, counts.y);
}

// A run of one owner at a time.
void countSharedWord(ivec2 place, uvec4 word) {
    for (uint starts = word.z; starts != 0u;) {
        int first = findLSB(starts);
        starts &= starts - 1u;
        uint run = (starts != 0u ? starts & (0u - starts) : 1u << TILE) - (1u << first);
        uint owner = ownerAt(ivec2(place.x * TILE + first, place.y));
        if (owner >= FIRST_OWNER) count(owner, uvec2(bitCount(run), bitCount(run & word.y)));
    }
}

void main() {
    ivec2 tile = ownTile();
    uvec4 word = uvec4(0u);
    if (inReach(tile)) {
        word = surveyWord(ownPlace());
        halfCells[wordIndex(ownPlace())] = word.xz | word.yw << 16;
    }
    tileWords[ownTileInGroup()][ownRow()] = word;
    barrier();
    if ((word.w & OWNER_BITS) == SEVERAL) countSharedWord(ownPlace(), word);
    if (ownRow() != 0 || tile.x >= frame.surveyed.z) return;

    // Rows of one owner are added up first, so that most tiles take one atomic addition.
    uvec2 summary = uvec2(0u), counts = uvec2(0u);
    uint counted = NOBODY;
    for (int row = 0; row < TILE; ++row) {
        word = tileWords[ownTileInGroup()][row];
        summary = summarise(summary, word, row);
        uint owner = word.w & OWNER_BITS;
        if (owner == NOBODY || owner == SEVERAL) continue;
        if (owner != counted && counted != NOBODY) count(counted, counts);
        counts = (owner == counted ? counts : uvec2(0u)) + uvec2(bitCount(word.zy));
        counted = owner;
    }
    if (counted != NOBODY) count(counted, counts);
    cells[summaryCell(tile)] = uvec4(summary, 0u, 0u);
}
