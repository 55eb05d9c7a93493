#include "render/surface_programs.hpp"

#include <array>
#include <scrim/silhouette.hpp>
#include <string>
#include <utility>

#include "render_shaders.hpp"

namespace scrim::render {
namespace {

std::string definesOf(Features features) {
    using namespace feature;
    static constexpr std::pair<Features, std::string_view> names[] = {
        {skinned, "SKINNED"},
        {eightWeights, "EIGHT_WEIGHTS"},
        {morphed, "MORPHED"},
        {instanced, "INSTANCED"},
        {clipped, "CLIPPED"},
        {normals, "NORMALS"},
        {tangents, "TANGENTS"},
        {colors, "COLORS"},
        {windowed, "WINDOWED"},
        {lit, "LIT"},
        {blended, "BLENDED"},
        {transmissive, "TRANSMISSIVE"},
        {additive, "ADDITIVE"},
        {cutout, "CUTOUT"},
        {coverage, "COVERAGE"},
        {dithered, "DITHERED"},
        {facing, "FACING"},
        {fog, "FOG"},
        {vertexLit, "VERTEX_LIT"},
        {heightFog, "HEIGHT_FOG"},
        {screenOcclusion, "SCREEN_OCCLUSION"},
        {localLights, "LOCAL_LIGHTS"},
        {spotLights, "SPOT_LIGHTS"},
        {localShadows, "LOCAL_SHADOWS"},
        {farLight, "FAR_LIGHT"},
        {housing, "HOUSING"},
        {general, "GENERAL"},
        {plainShadows, "SHADOW_TAPS 1"},
        {softShadows, "SHADOW_TAPS 8"},
        {fineShadows, "SHADOW_TAPS 16"},
    };
    static constexpr std::array<std::string_view, MapCount> maps{"BASE_MAP", "SURFACE_MAP", "NORMAL_MAP",
                                                                 "OCCLUSION_MAP", "EMISSIVE_MAP"};
    std::string defines =
        "#define MAX_CASCADES " + std::to_string(features & fineShadows ? maxCascades : fewCascades) + "\n";
    for (const auto& [bit, name] : names) {
        if (features & bit) defines += "#define " + std::string(name) + "\n";
    }
    for (int map = 0; map < MapCount; ++map) {
        const Features set = (features & mapBits(map)) >> mapShift(map);
        if (set != 0) defines += "#define " + std::string(maps[map]) + " uv" + std::to_string(set - 1) + "\n";
    }
    return defines;
}

gl::StartedProgram startSurface(const gl::Api& gl, Pass pass, Features features) {
    using namespace shaders;
    const std::string head = definesOf(features) + std::string(common);
    const gl::Program::Source vertex{head, surfaceVert};
    switch (pass) {
        case Pass::Color:
            return {gl,
                    "The scene's shader",
                    {"#define VERTEX_STAGE\n", head, environment, shadow, vertexLight, surfaceVert},
                    {head, surface, environment, shadow, vertexLight, localLight, colorFrag}};
        case Pass::Depth:
            return {gl, "The depth shader", vertex, {head, surface, depthFrag}};
        case Pass::Twin:
            return {gl, "The silhouette mask's shader", vertex, {head, surface, twinShaderSnippet(), twinFrag}};
        case Pass::Pick:
            break;
    }
    return {gl, "The picking shader", vertex, {head, surface, pickFrag}};
}

SurfaceProgram withLocations(gl::Program linked) {
    static constexpr std::pair<const char*, int> samplers[] = {
        {"baseMap", BaseMap},
        {"surfaceMap", SurfaceMap},
        {"normalMap", NormalMap},
        {"occlusionMap", OcclusionMap},
        {"emissiveMap", EmissiveMap},
        {"poseData", PoseUnit},
        {"morphData", MorphUnit},
        {"instanceData", InstanceUnit},
        {"shadowMap", ShadowUnit},
        {"screenOcclusion", OcclusionUnit},
        {"lightData", LightUnit},
        {"lightCells", LightCellUnit},
        {"localShadowMap", LocalShadowUnit},
        {"farLightMap", FarLightUnit},
    };
    for (const auto& [name, unit] : samplers) linked.bindSampler(name, unit);
    linked.bindBlock("Environment", environmentBinding);
    linked.bindBlock("LocalLights", localLightBinding);

    SurfaceProgram result{
        .viewProjection = linked.location("viewProjection"),
        .eye = linked.location("eye"),
        .depthPlane = linked.location("depthPlane"),
        .partToWorld = linked.location("partToWorld"),
        .clipPlane = linked.location("clipPlane"),
        .firstJoint = linked.location("firstJoint"),
        .morphs = linked.location("morphs"),
        .firstInstance = linked.location("firstInstance"),
        .baseColorFactor = linked.location("baseColorFactor"),
        .surfaceFactors = linked.location("surfaceFactors"),
        .emissiveFactor = linked.location("emissiveFactor"),
        .uvTransforms = linked.location("uvTransforms"),
        .uvBounds = linked.location("uvBounds"),
        .present = linked.location("present"),
        .cutoff = linked.location("cutoff"),
        .twinCutoff = linked.location("twinCutoff"),
        .codes = linked.location("codes"),
        .opacity = linked.location("opacity"),
    };
    result.program = std::move(linked);
    return result;
}

}  // namespace

const SurfaceProgram* SurfacePrograms::get(const gl::Api& gl, Compiler& compiler, Pass pass, Features features) {
    const Features key = features | static_cast<Features>(pass) << 60;
    if (const auto found = programs_.find(key); found != programs_.end())
        return compiler.isRehearsing() ? nullptr : &found->second;
    std::optional<gl::Program> linked =
        compiler.compile(std::to_string(key), [&] { return startSurface(gl, pass, features); });
    return linked ? &programs_.emplace(key, withLocations(std::move(*linked))).first->second : nullptr;
}

}  // namespace scrim::render
