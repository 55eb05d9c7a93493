#version 450
#extension GL_GOOGLE_include_directive : require
precision highp float;
precision highp int;
#include "twin.glsl"

layout(push_constant) uniform Draw { layout(offset = 76) uint code; };
layout(location = 0) in vec3 baseColor;
layout(location = 1) in float facing;

void main() { scrimWriteTwin(code, baseColor, facing); }
