// cardCovers() and cardFacing() in tests/silhouette/reference.cpp say the same.
#version 450
#extension GL_GOOGLE_include_directive : require
#include "card.glsl"
precision highp float;
precision highp int;
#ifdef TWIN
#include "twin.glsl"
#else
layout(location = 0) out vec4 lit;
#endif

layout(location = 0) in vec2 along;
layout(location = 1) in float clipW;

void main() {
    ivec3 shape = card.shape;
    ivec2 p = clamp(ivec2(along * vec2(shape.xy)), ivec2(0), shape.xy - 1);
    ivec2 c = (2 * p + 1 - shape.xy) * shape.yx;
    if (shape.z == 1 && c.x * c.x + c.y * c.y > shape.x * shape.x * shape.y * shape.y) discard;
    if (shape.z == 2 && (p.x * p.x * 7 + p.y * 13 + p.x * p.y * 5) % 11 > 1) discard;
    if (shape.z == 3 && p.x % 7 > 3) discard;
    gl_FragDepth = card.logarithmicRange > 0.0 ? log2(1.0 + clipW) / card.logarithmicRange : gl_FragCoord.z;
#ifdef TWIN
    scrimWriteInstancedTwin(card.code, card.color, float(2 * p.x + 1) / float(shape.x) - 1.0);
#else
    lit = vec4(card.color, 1.0);
#endif
}
