#include "render/painter.hpp"

#include <limits>

namespace scrim::render {
namespace {

GLenum drawMode(model::Topology topology) {
    if (topology == model::Topology::Triangles) return GL_TRIANGLES;
    return topology == model::Topology::Lines ? GL_LINES : GL_POINTS;
}

glm::mat3x2 throughWindow(const glm::mat3x2& transform, const glm::vec4& window) {
    const glm::vec2 scale(window.z, window.w);
    return {transform[0] * scale, transform[1] * scale, transform[2] * scale + glm::vec2(window)};
}

/// The centres of the window's outermost texels.
glm::vec4 uvBoundsOf(const glm::vec4& window, const model::Image& image) {
    const glm::vec2 start(window);
    const glm::vec2 end = start + glm::vec2(window.z, window.w);
    const glm::vec2 halfTexel = 0.5F / glm::vec2(image.width, image.height);
    return {glm::min(start, end) + halfTexel, glm::max(start, end) - halfTexel};
}

constexpr glm::vec4 noUvBounds = glm::vec4(-1, -1, 1, 1) * std::numeric_limits<float>::max();

/// With all that a general program may leave unread.
Features generalised(Features features) {
    for (const Map map : {BaseMap, EmissiveMap}) {
        if (!(features & feature::mapBits(map))) features |= Features{1} << feature::mapShift(map);
    }
    return features | feature::colors | feature::windowed;
}

/// What a pass that shades nothing needs of the part, in order to cut it at `cutoff`.
Features cutFeatures(const Draw& draw, float cutoff) {
    return draw.features & (feature::placement | (cutoff > 0 ? feature::baseColor : 0));
}

}  // namespace

Painter::Painter(Device& device, const DrawList& list, const glm::mat4& viewProjection)
    : device_(device), gl_(device.gl), viewProjection_(viewProjection) {
    list.poseData().bind(gl_, PoseUnit);
}

Painter::Painter(Device& device, const DrawList& list, const Camera& camera)
    : Painter(device, list, camera.viewProjection) {
    eye_ = camera.eye;
    depthPlane_ = camera.depthPlane;
}

Painter::~Painter() {
    toggle(GL_CULL_FACE, culling_, false);
    toggle(GL_CLIP_DISTANCE0, clipping_, false);
    setWinding(false);
}

void Painter::color(const Draw& draw, Features extra) {
    const float cutoff = draw.material->alphaMode == model::AlphaMode::Mask ? draw.material->alphaCutoff : 0;
    const Features unused = draw.has(feature::lit) ? 0 : feature::normals | feature::tangents;
    const Features features = (draw.features & ~unused) | extra;
    const bool general = (features & feature::general) != 0;
    if (!prepare(draw, Pass::Color, general ? generalised(features) : features, cutoff)) return;
    if (general) {
        gl_.Uniform3i(program_->present, draw.has(feature::colors), draw.has(feature::mapBits(BaseMap)),
                      draw.has(feature::mapBits(EmissiveMap)));
    }
    submit(draw);
}

void Painter::depth(const Draw& draw, float cutoff, Features extra) {
    if (prepare(draw, Pass::Depth, cutFeatures(draw, cutoff) | extra, cutoff)) submit(draw);
}

void Painter::mask(const Draw& draw, Pass pass, MaskCodes codes, Features wanted) {
    const model::PartRules& rules = draw.rules;
    if (rules.role == model::MaskRole::Nothing) return;
    const bool both = rules.role == model::MaskRole::TwinAndCover;
    Features features = cutFeatures(draw, rules.alphaCutoff);
    if (rules.takesTwin()) features |= draw.features & wanted;
    if (rules.takesTwin() && (wanted & feature::facing))
        features |= feature::facing | (draw.features & feature::normals);

    if (!prepare(draw, pass, features, both ? rules.depthCutoff : rules.alphaCutoff)) return;
    gl_.Uniform2ui(program_->codes, rules.takesTwin() ? codes.twin : codes.cover, codes.cover);
    gl_.Uniform1f(program_->twinCutoff, both ? rules.alphaCutoff : std::numeric_limits<float>::lowest());
    submit(draw);
}

void Painter::identify(const Draw& draw, std::uint32_t code) {
    const float cutoff = draw.rules.depthCutoff;
    if (!prepare(draw, Pass::Pick, cutFeatures(draw, cutoff), cutoff)) return;
    gl_.Uniform2ui(program_->codes, code, code);
    submit(draw);
}

bool Painter::prepare(const Draw& draw, Pass pass, Features features, float cutoff) {
    if (cutoff > 0) features |= feature::cutout;
    const SurfaceProgram* found = device_.surfacePrograms.get(gl_, device_.compiler, pass, features);
    if (!found) return false;
    const SurfaceProgram& program = *found;
    if (&program != program_) {
        program_ = &program;
        material_ = nullptr;
        program.program.use();
        gl_.UniformMatrix4fv(program.viewProjection, 1, GL_FALSE, &viewProjection_[0].x);
        gl_.Uniform4fv(program.eye, 1, &eye_.x);
        gl_.Uniform4fv(program.depthPlane, 1, &depthPlane_.x);
    }
    const bool usesMaterial = pass != Pass::Depth || (features & (feature::cutout | feature::dithered));
    if (usesMaterial && (draw.material != material_ || draw.instance != instance_)) setMaterial(draw, features);
    if (cutoff > 0) gl_.Uniform1f(program.cutoff, cutoff);
    setPlacement(draw);
    return true;
}

void Painter::setMaterial(const Draw& draw, Features features) {
    const model::Material& material = *draw.material;
    const stage::Instance& instance = *draw.instance;
    material_ = &material;
    instance_ = &instance;

    const glm::vec4 baseColor = material.baseColor * instance.tint;
    gl_.Uniform4fv(program_->baseColorFactor, 1, &baseColor.x);
    gl_.Uniform1f(program_->opacity, draw.opacity);
    if (features & feature::lit) {
        gl_.Uniform4f(program_->surfaceFactors, material.metallic, material.roughness, material.normalScale,
                      material.occlusionStrength);
        gl_.Uniform3fv(program_->emissiveFactor, 1, &material.emissive.x);
    }

    const auto maps = mapsOf(material);
    std::array<glm::mat3x2, MapCount> transforms{};
    int used = 0;
    for (int map = 0; map < MapCount; ++map) {
        if (!(features & feature::mapBits(map))) continue;
        transforms[map] = throughWindow(maps[map]->transform, instance.uvWindow);
        used = map + 1;
        gl_.ActiveTexture(GL_TEXTURE0 + map);
        gl_.BindTexture(GL_TEXTURE_2D, draw.gpu->material.textures[map]);
        gl_.BindSampler(map, draw.gpu->material.samplers[map]);
    }
    if (used > 0) gl_.UniformMatrix3x2fv(program_->uvTransforms, used, GL_FALSE, &transforms[0][0].x);
    if ((features & feature::windowed) && material.baseColorTexture) {
        const model::Image& image = *instance.model->images[material.baseColorTexture.image];
        const glm::vec4 bounds = draw.has(feature::windowed) ? uvBoundsOf(instance.uvWindow, image) : noUvBounds;
        gl_.Uniform4fv(program_->uvBounds, 1, &bounds.x);
    }
}

void Painter::setPlacement(const Draw& draw) {
    gl_.UniformMatrix4fv(program_->partToWorld, 1, GL_FALSE, &draw.partToWorld[0].x);
    if (draw.has(feature::skinned)) gl_.Uniform1i(program_->firstJoint, draw.firstJoint);
    if (draw.has(feature::morphed)) {
        draw.gpu->primitive->morphOffsets.bind(gl_, MorphUnit);
        gl_.Uniform3i(program_->morphs, draw.firstMorph, draw.morphCount,
                      static_cast<GLint>(draw.primitive->positions.size()));
    }
    if (draw.has(feature::clipped)) gl_.Uniform4fv(program_->clipPlane, 1, &draw.instance->clipPlane.x);
    toggle(GL_CLIP_DISTANCE0, clipping_, draw.has(feature::clipped));
    toggle(GL_CULL_FACE, culling_, !draw.material->doubleSided);
}

void Painter::submit(const Draw& draw) {
    const GLenum mode = drawMode(draw.primitive->topology);
    const auto count = static_cast<GLsizei>(draw.primitive->indices.size());
    gl_.BindVertexArray(draw.gpu->primitive->vertexArray.name());
    const GpuInstances* instances = draw.gpu->instances;
    if (!instances) {
        // With the range given, a software rasteriser does not search the indices for it.
        setWinding(draw.mirrored);
        gl_.DrawRangeElements(mode, 0, static_cast<GLuint>(draw.primitive->positions.size() - 1), count,
                              GL_UNSIGNED_INT, nullptr);
        return;
    }
    instances->matrices.bind(gl_, InstanceUnit);
    for (const bool mirrored : {false, true}) {
        if (instances->counts[mirrored] == 0) continue;
        setWinding(draw.mirrored != mirrored);
        gl_.Uniform1i(program_->firstInstance, mirrored ? instances->counts[0] : 0);
        gl_.DrawElementsInstanced(mode, count, GL_UNSIGNED_INT, nullptr, instances->counts[mirrored]);
    }
}

void Painter::setWinding(bool mirrored) {
    if (mirrored_ == mirrored) return;
    mirrored_ = mirrored;
    gl_.FrontFace(mirrored ? GL_CW : GL_CCW);
}

void Painter::toggle(GLenum capability, std::optional<bool>& state, bool on) {
    if (state == on) return;
    state = on;
    (on ? gl_.Enable : gl_.Disable)(capability);
}

}  // namespace scrim::render
