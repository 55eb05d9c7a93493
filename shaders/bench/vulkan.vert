// The scene's vertex shaders on Vulkan: the figure's, or one triangle over the whole viewport.
#version 450
#extension GL_GOOGLE_include_directive : require

#ifdef FIGURE
#ifdef INSTANCED
layout(location = 0) flat out uint code;
#else
layout(push_constant) uniform Draw {
    mat4 toClip;
};
#endif
layout(std430, binding = 0) readonly buffer Skeleton {
    mat4 jointMatrices[];
};
#include "figure.vert.glsl"
#else
layout(push_constant) uniform Draw {
    float deviceDepth;
};
void main() {
    gl_Position = vec4(vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4.0 - 1.0, deviceDepth, 1.0);
}
#endif
