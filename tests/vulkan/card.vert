#version 450
#extension GL_GOOGLE_include_directive : require
#include "card.glsl"

layout(location = 0) out vec2 along;
layout(location = 1) out float clipW;
invariant gl_Position;

void main() {
    int corner = int[](0, 1, 2, 0, 2, 3)[gl_VertexIndex];
    along = vec2(corner == 1 || corner == 2, corner >= 2);
    gl_Position = card.corners[corner];
    clipW = gl_Position.w;
}
