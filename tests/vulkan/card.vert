#version 450
#extension GL_GOOGLE_include_directive : require
#include "card.glsl"

#ifdef GUIDE
layout(location = 0) out vec3 baseColor;
layout(location = 1) out float facing;
#else
layout(location = 0) out vec2 along;
layout(location = 1) out float clipW;
#endif
invariant gl_Position;

void main() {
    int corner = int[](0, 1, 2, 0, 2, 3)[gl_VertexIndex];
    gl_Position = card.corners[corner];
#ifdef GUIDE
    baseColor = card.color;
    facing = 1.0;
#else
    along = vec2(corner == 1 || corner == 2, corner >= 2);
    clipW = gl_Position.w;
#endif
}
