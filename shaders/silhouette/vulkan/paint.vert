// Two triangles for each quad of the list that this draw takes.
#version 450
#extension GL_GOOGLE_include_directive : require
#include "head.glsl"
#include "../lit.glsl"
#include "../tiles.glsl"

VARYING(0) flat out vec2 loneOpacity;
VARYING(1) flat out ivec4 sourceTiles;
VARYING(2) flat out ivec2 nearestTile;

void main() {
    int cell = quadCell(SEARCHING ? CONTESTED : MULTIPLY_ONLY ? MULTIPLIED : SETTLED, gl_VertexIndex / 6);
    uvec4 quad = cells[cell];
    loneOpacity = vec2(1.0);
    if (SEARCHING) {
        sourceTiles = ivec4(cells[cell + 1]);
        nearestTile = ivec2(quad.w & 0xffffu, quad.w >> 16);
    }
    int corner = 0x312210 >> 4 * (gl_VertexIndex % 6);  // A digit for each vertex.
    gl_Position = vec4(cornerOfWork(ivec2(quad.xy), quad.z, corner) * vec2(1.0, -1.0), 0.5, 1.0);
}
