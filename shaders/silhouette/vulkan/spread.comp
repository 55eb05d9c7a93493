#version 450
#extension GL_GOOGLE_include_directive : require
#define ACCESS
#include "head.glsl"
#include "../lit.glsl"
#include "../reach.glsl"
#include "../spread.glsl"
#include "../tiles.glsl"
#include "tile_groups.glsl"
#include "quads.glsl"

void main() {
    uvec4 word = uvec4(0u);
    if (inReach(ownTile())) {
        word = spreadWord(ownPlace());
        cells[spreadCell(ownPlace())] = word;
    }
    if (!SMOOTH) listQuads(pixelsToPaint(word));
}
