#include "render/scene_pass.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <tuple>

#include "render/environment.hpp"
#include "render_shaders.hpp"

namespace scrim::render {
namespace {

constexpr Features lightingEffects = feature::plainShadows | feature::softShadows | feature::fineShadows |
                                     feature::screenOcclusion | feature::vertexLit | feature::localLights |
                                     feature::spotLights | feature::localShadows | feature::farLight | feature::general;

/// A rough dielectric with one side, and nothing but its colour that varies within a triangle.
bool suitsVertexLighting(const Draw& draw) {
    const model::Material& material = *draw.material;
    return draw.has(feature::normals) && !material.doubleSided && material.metallic < 0.1F &&
           material.roughness >= 0.55F && material.emissive == glm::vec3(0) && !material.metallicRoughnessTexture &&
           !material.normalTexture && !material.occlusionTexture;
}

Features effectsOn(const Draw& draw, Features effects) {
    if (!draw.has(feature::lit)) return effects & ~lightingEffects;
    if (!suitsVertexLighting(draw)) effects &= ~feature::vertexLit;
    // The occlusion at its pixels would be that of whatever is behind it.
    if (draw.translucent() || !draw.rules.writesDepth) return effects & ~feature::screenOcclusion;
    return effects;
}

/// Whether its cut runs through filtered texels, and so has a position finer than a pixel.
bool hasSmoothCut(const Draw& draw) {
    const model::Texture& texture = draw.material->baseColorTexture;
    return draw.rules.depthCutoff > 0 && texture && texture.sampler.magnify == model::Filter::Linear;
}

/// Where a translucent part lays down depth before its colour, so that it does not show its own far side through its
/// near one; or nothing. A character's blended parts do so only under their twin, where depth changes no silhouette.
std::optional<float> primingCutoff(const Draw& draw) {
    constexpr float solid = 0.97F;
    if (!draw.has(feature::blended))
        return draw.rules.writesDepth ? std::optional(draw.rules.depthCutoff) : std::nullopt;
    const bool character = draw.instance->item.role == stage::Role::Character;
    return character && draw.rules.takesTwin() && draw.material->baseColor.a >= solid ? std::optional(solid)
                                                                                      : std::nullopt;
}

}  // namespace

void ScenePass::draw(const DrawList& list, const Camera& camera, const Look& look, const Budget& budget) {
    resize(gl_, color_, camera.size, gl::formats::halfFloats);
    resize(gl_, depth_, camera.size, gl::formats::floatDepth);
    sort(list.all(), camera, camera.frustum());
    Features effects = light(list, camera, look, budget);

    const bool pixelArt = camera.source.pixelScale > 0;
    const int samples = look.antiAliasing && !pixelArt ? std::min(budget.samples, gl_.integer(GL_MAX_SAMPLES)) : 1;
    const bool occlusion =
        budget.ambientOcclusion && look.lighting.ambientOcclusion > 0 && !pixelArt &&
        std::any_of(solids_.begin(), solids_.end(), [](Queued it) { return it.draw->has(feature::lit); });
    attachTargets(camera.size, samples);  // First, so that a frame which is too large fails at once.
    if (samples > 1 || occlusion) {
        depth_.bind(gl_);
        gl_.Clear(GL_DEPTH_BUFFER_BIT);
        drawDepth(list, camera, solids_);
    }
    if (occlusion) {
        drawOcclusion(camera, look.lighting.ambientOcclusion);
        effects |= feature::screenOcclusion;
    }
    if (samples > 1) {  // Drawn straight after the resolve, this is lost now and then on NVIDIA's driver.
        depth_.bind(gl_);
        drawDepth(list, camera, translucents_);
    }

    gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    gl_.Viewport(0, 0, camera.size.x, camera.size.y);
    gl_.Clear(GL_DEPTH_BUFFER_BIT);  // The backdrop fills whatever colour the solids leave.
    gl_.Enable(GL_DEPTH_TEST);
    drawSolids(list, camera, effects, samples > 1);
    drawBackdrop(camera);
    drawTranslucents(list, camera, effects);
    gl_.Disable(GL_DEPTH_TEST);

    if (samples > 1) {
        gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, color_.framebuffer());
        gl_.BlitFramebuffer(0, 0, camera.size.x, camera.size.y, 0, 0, camera.size.x, camera.size.y, GL_COLOR_BUFFER_BIT,
                            GL_NEAREST);
    } else if (std::any_of(solids_.begin(), solids_.end(), [](Queued it) { return !it.draw->rules.writesDepth; })) {
        // A solid that is to hide nothing still needed depth in order to look right.
        depth_.bind(gl_);
        gl_.Clear(GL_DEPTH_BUFFER_BIT);
        drawDepth(list, camera, solids_);
        drawDepth(list, camera, translucents_);
    }
}

void ScenePass::drawLevelDepth(const DrawList& list, const Camera& camera, const PixelBox& pixels) {
    resize(gl_, depth_, camera.size, gl::formats::floatDepth);
    if (pixels.empty()) return;
    sort(list.level(), camera, camera.frustumOf(pixels));
    depth_.bind(gl_);
    gl_.Clear(GL_DEPTH_BUFFER_BIT);
    gl_.Enable(GL_SCISSOR_TEST);
    gl_.Scissor(pixels.low.x, pixels.low.y, pixels.high.x - pixels.low.x, pixels.high.y - pixels.low.y);
    drawDepth(list, camera, solids_);
    drawDepth(list, camera, translucents_);
    gl_.Disable(GL_SCISSOR_TEST);
}

void ScenePass::sort(std::span<const Draw> draws, const Camera& camera, const Frustum& frustum) {
    solids_.clear();
    translucents_.clear();
    const glm::vec3 spread = glm::abs(glm::vec3(camera.depthPlane)) * 0.5F;
    for (const Draw& draw : draws) {
        if (!frustum.touches(draw.bounds)) continue;
        const float middle = camera.distanceTo(draw.bounds.center());
        if (draw.opacity < 1) {
            // One distance for the whole body keeps its parts together in the queue.
            translucents_.push_back({&draw, camera.distanceTo(draw.instance->bounds.center())});
        } else if (draw.translucent()) {
            translucents_.push_back({&draw, middle});
        } else {
            // By its far side, which puts the ground after all that stands on it.
            solids_.push_back({&draw, middle + glm::dot(spread, draw.bounds.size())});
        }
    }
    const auto order = [](Queued it) {
        return std::tuple(it.draw->rules.depthCutoff > 0, it.draw->features, it.distance);
    };
    std::stable_sort(solids_.begin(), solids_.end(), [&](Queued a, Queued b) { return order(a) < order(b); });
    std::stable_sort(translucents_.begin(), translucents_.end(),
                     [](Queued a, Queued b) { return a.distance > b.distance; });
}

/// Draws the shadows and uploads the environment and the local lights. Returns the features that they call for.
Features ScenePass::light(const DrawList& list, const Camera& camera, const Look& look, const Budget& budget) {
    ShadowFit fit;
    if (budget.shadows && look.lighting.shadowStrength > 0 && look.lighting.sunIntensity > 0) {
        model::Bounds receivers;
        for (const Draw& draw : list.all()) {
            if (draw.has(feature::lit) && !draw.sky) receivers.add(draw.bounds);
        }
        fit = fitShadows(camera, receivers, directionToSun(look.lighting), budget.cascades);
    }
    if (!fit.cascades.empty()) shadowMaps_.draw(device_, list, fit, budget);

    const Environment environment = environmentOf(look, fit, budget.shadowSize, camera.origin.y);
    if (!environment_) environment_ = gl::Buffer(gl_);
    gl_.BindBufferBase(GL_UNIFORM_BUFFER, environmentBinding, environment_.name());
    gl_.BufferData(GL_UNIFORM_BUFFER, sizeof environment, &environment, GL_STREAM_DRAW);
    Features effects = fit.cascades.empty() ? 0 : budget.shadows;
    effects |= localLights_.prepare(device_, list, camera, look.lighting.localLightScale, budget);
    if (budget.vertexLighting) effects |= feature::vertexLit;
    if (budget.generalPrograms) effects |= feature::general;
    if (look.fog) effects |= feature::fog | (look.fog->heightFalloff > 0 ? feature::heightFog : 0);
    return effects;
}

void ScenePass::drawDepth(const DrawList& list, const Camera& camera, const std::vector<Queued>& queue) {
    gl_.Enable(GL_DEPTH_TEST);
    Painter painter(device_, list, camera);
    for (const Queued& queued : queue) {
        const Draw& draw = *queued.draw;
        if (draw.rules.writesDepth) {
            painter.depth(draw, draw.rules.depthCutoff);
        } else if (const std::optional<float> cutoff = primingCutoff(draw)) {
            painter.depth(draw, *cutoff);
        }
    }
    gl_.Disable(GL_DEPTH_TEST);
}

void ScenePass::drawOcclusion(const Camera& camera, float strength) {
    using namespace shaders;
    constexpr float radius = 0.7F;  // Metres.
    resize(gl_, noisyOcclusion_, camera.size, gl::formats::grey);
    resize(gl_, occlusion_, camera.size, gl::formats::grey);
    Effect(device_, "Ambient occlusion", "", {common, distance, occlusionFrag})
        .sampleDepth(depth_, camera)
        .set("viewScale", 1.0F / glm::vec2(camera.projection[0][0], camera.projection[1][1]))
        .set("perspective", camera.eye.w)
        .set("radius", radius)
        .set("strength", strength)
        .drawTo(noisyOcclusion_);
    Effect(device_, "Ambient occlusion's blur", "", {distance, occlusionBlurFrag})
        .sampleDepth(depth_, camera)
        .sample("occlusion", noisyOcclusion_)
        .drawTo(occlusion_);
    gl_.ActiveTexture(GL_TEXTURE0 + OcclusionUnit);
    gl_.BindTexture(GL_TEXTURE_2D, occlusion_.color());
}

void ScenePass::attachTargets(glm::ivec2 size, int samples) {
    if (!framebuffer_) framebuffer_ = gl::Framebuffer(gl_);
    gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    if (samples == 1) {
        gl_.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color_.color(), 0);
        gl_.FramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth_.depth(), 0);
    } else {
        const bool changed = sampleLayout_ != glm::ivec3(size, samples);
        sampleLayout_ = {};  // So that a failure is tried again.
        const auto attach = [&](GLenum attachment, gl::Renderbuffer& buffer, GLenum format) {
            if (changed) {
                buffer = gl::Renderbuffer(gl_);
                gl_.BindRenderbuffer(GL_RENDERBUFFER, buffer.name());
                gl_.RenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
            }
            gl_.FramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
        };
        attach(GL_COLOR_ATTACHMENT0, colorSamples_, GL_RGBA16F);
        attach(GL_DEPTH_ATTACHMENT, depthSamples_, GL_DEPTH_COMPONENT32F);
    }
    requireComplete(gl_, size);
    if (samples > 1) sampleLayout_ = {size, samples};
}

void ScenePass::drawSolids(const DrawList& list, const Camera& camera, Features effects, bool multisampled) {
    Painter painter(device_, list, camera);
    bool covering = false;
    for (const Queued& queued : solids_) {
        const bool coverage = multisampled && hasSmoothCut(*queued.draw);
        if (coverage != covering) (coverage ? gl_.Enable : gl_.Disable)(GL_SAMPLE_ALPHA_TO_COVERAGE);
        covering = coverage;
        painter.color(*queued.draw, effectsOn(*queued.draw, effects) | (coverage ? feature::coverage : 0));
    }
    gl_.Disable(GL_SAMPLE_ALPHA_TO_COVERAGE);
}

void ScenePass::drawBackdrop(const Camera& camera) {
    // An orthographic view would see one colour, so it is given the sky of a lens of about 40 degrees.
    const float lens = camera.source.orthographic ? 0.36F * camera.projection[1][1] : 1;
    const glm::mat3 axes = glm::transpose(glm::mat3(camera.view));
    gl_.DepthMask(GL_FALSE);
    gl_.DepthRange(0, 0);  // The far plane.
    Effect(device_, "The backdrop", "", {shaders::common, shaders::environment, shaders::backdropFrag})
        .set("screenToDirection",
             glm::mat3(axes[0] * lens / camera.projection[0][0], axes[1] * lens / camera.projection[1][1], -axes[2]))
        .draw();
    gl_.DepthRange(0, 1);
    gl_.DepthMask(GL_TRUE);
}

void ScenePass::drawTranslucents(const DrawList& list, const Camera& camera, Features effects) {
    Painter painter(device_, list, camera);
    const auto prime = [&](const Draw& draw) {
        const std::optional<float> cutoff = primingCutoff(draw);
        if (!cutoff) return;
        gl_.DepthMask(GL_TRUE);
        gl_.ColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        painter.depth(draw, *cutoff);
        gl_.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    };
    gl_.Enable(GL_BLEND);
    for (auto first = translucents_.begin(); first != translucents_.end();) {
        // All the parts of a body are primed before any is coloured, so that it fades as one.
        const auto last = std::find_if(first, translucents_.end(),
                                       [&](Queued it) { return it.draw->instance != first->draw->instance; });
        std::for_each(first, last, [&](Queued it) { prime(*it.draw); });
        for (; first != last; ++first) {
            gl_.DepthMask(first->draw->rules.writesDepth);
            painter.color(*first->draw, effectsOn(*first->draw, effects));
        }
    }
    gl_.Disable(GL_BLEND);
    gl_.DepthMask(GL_TRUE);
}

}  // namespace scrim::render
