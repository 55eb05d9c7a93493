// The programs that draw models: one for each pass and set of features that a stage really uses.
#pragma once

#include <cstdint>
#include <unordered_map>

#include "render/compiler.hpp"

namespace scrim::render {

enum class Pass { Color, Depth, Twin, Pick };

/// A material's textures, in the order of their units and of the shader's uvTransforms.
enum Map { BaseMap, SurfaceMap, NormalMap, OcclusionMap, EmissiveMap, MapCount };

/// The units after the material's.
enum TextureUnit {
    PoseUnit = MapCount,
    MorphUnit,
    InstanceUnit,
    ShadowUnit,
    OcclusionUnit,
    LightUnit,
    LightCellUnit,
    LocalShadowUnit,
    FarLightUnit
};

inline constexpr GLuint environmentBinding = 0;
inline constexpr GLuint localLightBinding = 1;
inline constexpr int maxCascades = 4;
/// The most that any but feature::fineShadows reads.
inline constexpr int fewCascades = 2;

/// Each bit is a #define in shaders/scene.
using Features = std::uint64_t;

namespace feature {

inline constexpr Features skinned = 1 << 0;
inline constexpr Features eightWeights = 1 << 1;
inline constexpr Features morphed = 1 << 2;
inline constexpr Features instanced = 1 << 3;
inline constexpr Features clipped = 1 << 4;
inline constexpr Features normals = 1 << 5;
inline constexpr Features tangents = 1 << 6;
inline constexpr Features colors = 1 << 7;
inline constexpr Features windowed = 1 << 8;
inline constexpr Features lit = 1 << 9;
inline constexpr Features blended = 1 << 10;
inline constexpr Features additive = 1 << 11;
inline constexpr Features cutout = 1 << 12;
inline constexpr Features coverage = 1 << 13;
inline constexpr Features dithered = 1 << 14;
inline constexpr Features facing = 1 << 15;
inline constexpr Features fog = 1 << 16;
inline constexpr Features screenOcclusion = 1 << 17;
inline constexpr Features plainShadows = 1 << 18;
inline constexpr Features softShadows = 1 << 19;
inline constexpr Features fineShadows = 1 << 20;
inline constexpr Features heightFog = 1 << 21;
inline constexpr Features vertexLit = 1 << 22;
inline constexpr Features transmissive = 1 << 23;
inline constexpr Features localLights = 1 << 24;
inline constexpr Features spotLights = 1 << 25;
inline constexpr Features localShadows = 1 << 26;
inline constexpr Features housing = 1 << 27;
inline constexpr Features farLight = 1 << 28;
/// One program serves parts with vertex colours, a window, a base map or an emissive map, and parts without.
inline constexpr Features general = 1 << 29;

/// Three bits for each map: 0 if there is none, else its UV set + 1.
constexpr int mapShift(int map) {
    return 32 + 3 * map;
}
constexpr Features mapBits(int map) {
    return Features{7} << mapShift(map);
}

/// All that moves a vertex. Every pass keeps these, so that it finds the same depths.
inline constexpr Features placement = skinned | eightWeights | morphed | instanced | clipped;
inline constexpr Features baseColor = colors | windowed | mapBits(BaseMap);

}  // namespace feature

struct SurfaceProgram {
    gl::Program program;
    GLint viewProjection, eye, depthPlane;
    GLint partToWorld, clipPlane, firstJoint, morphs, firstInstance;
    GLint baseColorFactor, surfaceFactors, emissiveFactor, uvTransforms, uvBounds, present;
    GLint cutoff, twinCutoff, codes, opacity;
};

class SurfacePrograms {
public:
    /// Compiles it on first use, which makes it current. Null in a rehearsal.
    const SurfaceProgram* get(const gl::Api& gl, Compiler& compiler, Pass pass, Features features);

private:
    std::unordered_map<Features, SurfaceProgram> programs_;
};

}  // namespace scrim::render
