#version 450
#extension GL_GOOGLE_include_directive : require
precision highp float;
precision highp int;
#include "surface.glsl"
#ifdef TWIN
#include "twin.glsl"
#else
layout(location = 0) out vec4 lit;
#endif

layout(binding = 0) uniform sampler2D image;
layout(location = 0) in vec4 color;
layout(location = 1) in vec3 uvAndFacing;

void main() {
    vec4 base = color * texture(image, uvAndFacing.xy);
    if (base.a < draw.cutoff) discard;
#ifdef TWIN
    scrimWriteTwin(base.a >= draw.twinCutoff ? draw.codes.x : draw.codes.y, base.rgb, uvAndFacing.z);
#else
    lit = vec4(base.rgb, base.a * draw.opacity);
#endif
}
