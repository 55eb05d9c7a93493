#version 450
#extension GL_GOOGLE_include_directive : require
#include "surface.glsl"

layout(location = 0) in vec4 positionAndFacing;
layout(location = 1) in vec4 vertexColor;
layout(location = 2) in vec2 vertexUv;
layout(location = 0) out vec4 color;
layout(location = 1) out vec3 uvAndFacing;
invariant gl_Position;

void main() {
    color = vertexColor;
    uvAndFacing = vec3(vertexUv, positionAndFacing.w);
    gl_Position = draw.viewProjection * vec4(positionAndFacing.xyz, 1.0);
}
