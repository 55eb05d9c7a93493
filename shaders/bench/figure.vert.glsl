layout(location = 0) in vec3 position;
layout(location = 1) in vec4 joints;
layout(location = 2) in vec4 weights;

#ifdef INSTANCED
layout(location = 3) in mat4 toClip;
layout(location = 7) in uint instanceCode;
#endif
#ifndef VULKAN
uniform mat4 jointMatrices[JOINTS];
#ifdef INSTANCED
flat out uint code;
#else
uniform mat4 toClip;
#endif
#endif

void main() {
    vec4 posed = vec4(position, 1.0);
#if JOINTS > 1
    ivec4 joint = ivec4(joints);
    posed = (jointMatrices[joint.x] * weights.x + jointMatrices[joint.y] * weights.y +
             jointMatrices[joint.z] * weights.z + jointMatrices[joint.w] * weights.w) * posed;
#endif
    gl_Position = toClip * posed;
#ifdef INSTANCED
    code = instanceCode;
#endif
}
