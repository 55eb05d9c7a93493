#version 450
#extension GL_GOOGLE_include_directive : require
#define ACCESS
#include "head.glsl"
#include "../lit.glsl"
#include "../smooth.glsl"
#include "../tiles.glsl"
#include "tile_groups.glsl"
#include "quads.glsl"

void main() {
    uvec4 shares = uvec4(0u);
    if (inReach(ownTile())) {
        shares = smoothWord(ownPlace());
        cells[edgesCell(ownPlace())] = shares;
    }
    listQuads(shares.w);
}
