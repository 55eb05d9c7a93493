// The one vertex shader of every pass that draws a model, so that scene, depth and twin land on the same depths.
// core/render/surface_programs.cpp defines the features.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec4 color;
layout(location = 4) in vec2 uv0;
layout(location = 5) in vec2 uv1;
layout(location = 6) in vec2 uv2;
layout(location = 7) in vec2 uv3;
layout(location = 8) in uvec4 joints0;
layout(location = 9) in vec4 weights0;
layout(location = 10) in uvec4 joints1;
layout(location = 11) in vec4 weights1;

uniform mat4 viewProjection;
uniform mat4 partToWorld;
uniform vec4 depthPlane;
uniform vec4 clipPlane;
uniform mat3x2 uvTransforms[5];

// This frame's joint matrices, three rows each, and its morph targets in use: a weight, and which arrays of morphData
// move the positions and the normals, or -1.
uniform samplerBuffer poseData;
// A morphed part's arrays of offsets, each with one for every vertex.
uniform samplerBuffer morphData;
// An instanced node's matrices, three rows each.
uniform samplerBuffer instanceData;
uniform int firstJoint;
uniform ivec3 morphs;  // The first in poseData, how many, and the part's vertex count.
uniform int firstInstance;

invariant gl_Position;
out vec3 worldPosition;
out vec3 worldNormal;
out vec4 worldTangent;
centroid out vec4 vertexColor;  // A multisampled edge would extrapolate it past 0..1.
out vec2 baseUv;
out vec2 surfaceUv;
out vec2 normalUv;
out vec2 occlusionUv;
out vec2 emissiveUv;

// The rows of an affine matrix, as columns: apply it as vec4(point, 1) * rows.
mat3x4 rowsAt(samplerBuffer data, int first) {
    return mat3x4(texelFetch(data, first), texelFetch(data, first + 1), texelFetch(data, first + 2));
}

mat3x4 blendJoints(uvec4 joints, vec4 weights) {
    // Most vertices have one or two weights, and a loop that cannot be unrolled compiles several times faster.
    mat3x4 rows = mat3x4(0.0);
    for (; weights != vec4(0.0); weights = vec4(weights.yzw, 0.0), joints = joints.yzwx) {
        rows += rowsAt(poseData, firstJoint + 3 * int(joints.x)) * weights.x;
    }
    return rows;
}

void main() {
    vec3 point = position;
    vec3 direction = normal;
#ifdef MORPHED
    for (int index = 0; index < morphs.y; ++index) {
        vec3 morph = texelFetch(poseData, morphs.x + index).xyz;
        ivec2 offsets = ivec2(morph.yz) * morphs.z + gl_VertexID;
        if (morph.y >= 0.0) point += morph.x * texelFetch(morphData, offsets.x).xyz;
        if (morph.z >= 0.0) direction += morph.x * texelFetch(morphData, offsets.y).xyz;
    }
#endif

    mat3 basis = mat3(partToWorld);
#if defined(SKINNED) || defined(INSTANCED)
#ifdef INSTANCED
    mat3x4 rows = rowsAt(instanceData, 3 * (firstInstance + gl_InstanceID));
#else
    mat3x4 rows = blendJoints(joints0, weights0);
#endif
#ifdef EIGHT_WEIGHTS
    rows += blendJoints(joints1, weights1);
#endif
    point = vec4(point, 1.0) * rows;
    basis *= transpose(mat3(rows));
#endif

    vec4 world = partToWorld * vec4(point, 1.0);
    gl_Position = viewProjection * world;
    worldPosition = world.xyz;
#ifdef CLIPPED
    gl_ClipDistance[0] = dot(clipPlane, world);
#endif

#ifdef NORMALS
    // The cofactors are the inverse transpose but for a scale, whose sign a mirror flips.
    mat3 cofactors = mat3(cross(basis[1], basis[2]), cross(basis[2], basis[0]), cross(basis[0], basis[1]));
    float handedness = dot(basis[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;
    worldNormal = unit(cofactors * direction) * handedness;
#ifdef TANGENTS
    worldTangent = vec4(unit(basis * tangent.xyz), tangent.w * handedness);
#endif
#endif

#ifdef VERTEX_LIT
    lightVertex(world.xyz, worldNormal, dot(depthPlane, world));
#endif

#ifdef COLORS
    vertexColor = color;
#endif
#ifdef BASE_MAP
    baseUv = uvTransforms[0] * vec3(BASE_MAP, 1.0);
#endif
#ifdef SURFACE_MAP
    surfaceUv = uvTransforms[1] * vec3(SURFACE_MAP, 1.0);
#endif
#ifdef NORMAL_MAP
    normalUv = uvTransforms[2] * vec3(NORMAL_MAP, 1.0);
#endif
#ifdef OCCLUSION_MAP
    occlusionUv = uvTransforms[3] * vec3(OCCLUSION_MAP, 1.0);
#endif
#ifdef EMISSIVE_MAP
    emissiveUv = uvTransforms[4] * vec3(EMISSIVE_MAP, 1.0);
#endif
}
