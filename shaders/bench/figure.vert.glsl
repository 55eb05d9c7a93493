layout(location = 0) in vec3 position;
layout(location = 1) in vec4 joints;
layout(location = 2) in vec4 weights;

uniform mat4 toClip;
uniform mat4 jointMatrices[JOINTS];

void main() {
    vec4 posed = vec4(position, 1.0);
#if JOINTS > 1
    ivec4 joint = ivec4(joints);
    posed = (jointMatrices[joint.x] * weights.x + jointMatrices[joint.y] * weights.y +
             jointMatrices[joint.z] * weights.z + jointMatrices[joint.w] * weights.w) * posed;
#endif
    gl_Position = toClip * posed;
}
