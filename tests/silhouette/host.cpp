#include "silhouette/host.hpp"

#include <gtest/gtest.h>

#include "gl/state_guard.hpp"
#include "silhouette/reference.hpp"

namespace scrim::test {
namespace {

constexpr std::string_view cardVertex = R"(
uniform mat4 viewProjection;
uniform vec3 corners[4];
uniform vec4 settings;  // The logarithmic range, whether to encode, the clipping plane's y in clip space.
out vec2 along;
out float clipW;
invariant gl_Position;
void main() {
    along = vec2(gl_VertexID == 1 || gl_VertexID == 2, gl_VertexID >= 2);
    gl_Position = viewProjection * vec4(corners[gl_VertexID], 1.0);
    clipW = gl_Position.w;
#ifndef GL_ES
    gl_ClipDistance[0] = gl_Position.y - settings.z * gl_Position.w;
#endif
})";

// cardCovers() and cardFacing() in reference.cpp say the same.
constexpr std::string_view cardFragment = R"(
uniform ivec3 shape;  // Width, height, form.
uniform vec3 color;
uniform vec4 settings;
uniform uint code;
in vec2 along;
in float clipW;
float shade() {
    ivec2 p = clamp(ivec2(along * vec2(shape.xy)), ivec2(0), shape.xy - 1);
    ivec2 c = (2 * p + 1 - shape.xy) * shape.yx;
    if (shape.z == 1 && c.x * c.x + c.y * c.y > shape.x * shape.x * shape.y * shape.y) discard;
    if (shape.z == 2 && (p.x * p.x * 7 + p.y * 13 + p.x * p.y * 5) % 11 > 1) discard;
    if (shape.z == 3 && p.x % 7 > 3) discard;
#ifdef LOGARITHMIC
    gl_FragDepth = log2(1.0 + clipW) / settings.x;
#endif
    return float(2 * p.x + 1) / float(shape.x) - 1.0;
})";

constexpr std::string_view sceneMain = R"(
layout(location = 0) out vec4 lit;
layout(location = 1) out vec4 albedo;
void main() {
    shade();
    vec3 encoded = mix(1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, color * 12.92, lessThan(color, vec3(0.0031308)));
    lit = albedo = vec4(settings.y > 0.0 ? encoded : color, 1.0);
})";

constexpr std::string_view twinMain = "void main() { scrimWriteInstancedTwin(code, color, shade()); }";

headless::Context::Options contextFor(const HostOptions& options) {
    if (!options.defaultFramebuffer) return {.es = options.es, .compatibility = options.compatibility};
    return {options.es, options.width + 2 * options.origin.x, options.height + 2 * options.origin.y, options.samples};
}

std::pair<GLenum, GLenum> layoutAndTypeOf(GLenum depthFormat) {
    switch (depthFormat) {
        case GL_DEPTH_COMPONENT32F:
            return {GL_DEPTH_COMPONENT, GL_FLOAT};
        case GL_DEPTH24_STENCIL8:
            return {GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8};
        case GL_DEPTH32F_STENCIL8:
            return {GL_DEPTH_STENCIL, GL_FLOAT_32_UNSIGNED_INT_24_8_REV};
        default:
            return {GL_DEPTH_COMPONENT, GL_UNSIGNED_INT};
    }
}

}  // namespace

Host::Host(const HostOptions& options)
    : Rig(options), context_(contextFor(options)), gl_(headless::loadGl), vertexArray_(gl_) {
    const std::string_view defines = options.convention.logarithmicFar > 0 ? "#define LOGARITHMIC\n" : "";
    sceneProgram_ = gl::Program(gl_, "scene", {cardVertex}, {defines, cardFragment, sceneMain});
    twinProgram_ = gl::Program(gl_, "twin", {cardVertex}, {defines, twinShaderSnippet(), cardFragment, twinMain});
    twins.reserve(8192);
    makeTargets();
}

SilhouettePass Host::makePass(SilhouettePass::Options options) {
    if (!options.loadGl) options.loadGl = headless::loadGl;
    options.log = [this](const Problem& problem) { logged.push_back(problem); };
    return SilhouettePass(std::move(options));
}

void Host::resize(int width, int height) {
    options_.width = width;
    options_.height = height;
    makeTargets();
}

void Host::makeTargets() {
    if (options_.defaultFramebuffer) return;
    const int width = options_.width + 2 * options_.origin.x, height = options_.height + 2 * options_.origin.y;
    framebuffer_ = gl::Framebuffer(gl_);
    gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    gl_.BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    const auto attach = [&](gl::Renderbuffer& buffer, GLenum attachment, GLenum format) {
        buffer = gl::Renderbuffer(gl_);
        gl_.BindRenderbuffer(GL_RENDERBUFFER, buffer.name());
        gl_.RenderbufferStorageMultisample(GL_RENDERBUFFER, options_.samples, format, width, height);
        gl_.FramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
    };
    attach(renderbuffers_[0], GL_COLOR_ATTACHMENT0, options_.colorFormat);
    if (options_.deferred) {
        attach(renderbuffers_[1], GL_COLOR_ATTACHMENT1, options_.colorFormat);
        const std::array<GLenum, 2> both{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
        gl_.DrawBuffers(2, both.data());
        gl_.ReadBuffer(GL_COLOR_ATTACHMENT1);
    }
    const auto [layout, type] = layoutAndTypeOf(options_.depthFormat);
    const GLenum attachment = layout == GL_DEPTH_STENCIL ? GL_DEPTH_STENCIL_ATTACHMENT : GL_DEPTH_ATTACHMENT;
    if (options_.depthRenderbuffer || options_.samples > 0) {
        attach(renderbuffers_[2], attachment, options_.depthFormat);
    } else {
        // Set up as a shadow map would be, with a filter that wants mipmaps: the pass may rely on none of it.
        depthTexture_ = gl::Texture(gl_);
        gl_.BindTexture(GL_TEXTURE_2D, depthTexture_.name());
        gl_.TexImage2D(GL_TEXTURE_2D, 0, options_.depthFormat, width, height, 0, layout, type, nullptr);
        gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        gl_.FramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, depthTexture_.name(), 0);
    }
    ASSERT_EQ(gl_.CheckFramebufferStatus(GL_FRAMEBUFFER), static_cast<GLenum>(GL_FRAMEBUFFER_COMPLETE));
}

void Host::drawCard(const gl::Program& program, const Card& card, std::uint32_t code) {
    program.use();
    const glm::mat4 viewProjection = projection(options_.jitter) * view();
    gl_.UniformMatrix4fv(program.location("viewProjection"), 1, GL_FALSE, &viewProjection[0][0]);
    gl_.Uniform3fv(program.location("corners"), 4, &cornersOf(card)[0][0]);
    gl_.Uniform3i(program.location("shape"), std::max(card.width, 1), std::max(card.height, 1),
                  static_cast<int>(card.form));
    gl_.Uniform3fv(program.location("color"), 1, &card.color[0]);
    // Mesa clips at a distance that is written, even if it is not enabled.
    const int clipRow = options_.clipBelowRow && gl_.IsEnabled(GL_CLIP_DISTANCE0) ? *options_.clipBelowRow : -1000;
    gl_.Uniform4f(program.location("settings"), std::log2(1 + options_.convention.logarithmicFar), gamma() ? 1 : 0,
                  2.0F * clipRow / options_.height - 1, 0);
    gl_.Uniform1ui(program.location("code"), code);
    gl_.BindVertexArray(vertexArray_.name());
    gl_.DrawArrays(GL_TRIANGLE_FAN, 0, 4);
}

void Host::drawScene(const Scene& scene) {
    gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    gl::GeometrySwitches(gl_).turnOff();
    gl::resetRasterState(gl_);
    gl::setDepthRange(gl_, 0, 1);
    if (gl_.ClipControl)
        gl_.ClipControl(GL_LOWER_LEFT, options_.convention.zeroToOne ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
    if (!options_.es && !gamma()) gl_.Enable(GL_FRAMEBUFFER_SRGB);
    gl_.Viewport(options_.origin.x, options_.origin.y, options_.width, options_.height);
    gl_.Scissor(options_.origin.x, options_.origin.y, options_.width, options_.height);
    gl_.Enable(GL_SCISSOR_TEST);
    std::array<float, 4> clear = backdrop;
    for (int i = 0; gamma() && i < 3; ++i) clear[i] = encodeSrgb(clear[i]);
    gl_.ClearColor(clear[0], clear[1], clear[2], clear[3]);
    gl_.Clear(GL_COLOR_BUFFER_BIT);
    const float farthest = options_.convention.reversed ? 0 : 1;
    gl_.ClearBufferfv(GL_DEPTH, 0, &farthest);
    gl_.Enable(GL_DEPTH_TEST);
    gl_.DepthFunc(options_.convention.reversed ? GL_GEQUAL : GL_LEQUAL);
    for (const auto* cards : {&scene.level, &scene.blockers}) {
        for (const Card& card : *cards) drawCard(sceneProgram_, card, 0);
    }
    // The plane cuts the characters alone, and stays on for their twins.
    if (options_.clipBelowRow) gl_.Enable(GL_CLIP_DISTANCE0);
    forEachFigureCard(scene, [&](const Card& card) { drawCard(sceneProgram_, card, 0); });
    if (options_.convention.resolved) resolveDepth();
}

void Host::resolveDepth() {
    const int right = options_.origin.x + options_.width, top = options_.origin.y + options_.height;
    const auto [layout, type] = layoutAndTypeOf(options_.depthFormat);
    resolvedDepth_.bind(gl_, right, top, {}, {options_.depthFormat, layout, type, 4});
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    gl_.BlitFramebuffer(0, 0, right, top, 0, 0, right, top, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
}

Frame Host::frameOf(const Scene& scene) {
    Frame frame = describe(scene);
    frame.color = framebuffer_.name();
    frame.depth = options_.convention.resolved ? resolvedDepth_.depth() : depthTexture_.name();
    return frame;
}

void Host::drawPass(SilhouettePass& pass, const Look& look, const Scene& scene, const Frame& frame) {
    twins.clear();
    pass.draw(look, frame, [&](const Twin& twin) { drawTwin(scene, twin); });
}

void Host::drawTwin(const Scene& scene, const Twin& twin) {
    twins.push_back(twin);
    forEachTwinCard(scene, twin, [&](const Card& card, std::uint32_t code) { drawCard(twinProgram_, card, code); });
}

void Host::render(SilhouettePass& pass, const Look& look, const Scene& scene) {
    drawScene(scene);
    drawPass(pass, look, scene, frameOf(scene));
    EXPECT_EQ(gl_.GetError(), static_cast<GLenum>(GL_NO_ERROR));
}

Picture Host::read(GLenum attachment) {
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    if (framebuffer_) gl_.ReadBuffer(attachment);
    const int left = options_.origin.x, bottom = options_.origin.y;
    const int right = left + options_.width, top = bottom + options_.height;
    const gl::Framebuffer resolved(gl_);
    const gl::Renderbuffer storage(gl_);
    const bool resolve = options_.samples > 0 && framebuffer_;
    if (resolve) {
        gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved.name());
        gl_.BindRenderbuffer(GL_RENDERBUFFER, storage.name());
        gl_.RenderbufferStorage(GL_RENDERBUFFER, options_.colorFormat, right, top);
        gl_.FramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage.name());
        gl_.Disable(GL_SCISSOR_TEST);
        gl_.BlitFramebuffer(left, bottom, right, top, left, bottom, right, top, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    const gl::PlainReads reads(gl_, resolve ? resolved.name() : framebuffer_.name());
    if (!options_.es) gl_.Disable(GL_FRAMEBUFFER_SRGB);
    Picture picture{options_.width, options_.height, std::vector<glm::vec4>(options_.width * options_.height)};
    if (!options_.defaultFramebuffer && options_.colorFormat == GL_RGBA16F) {
        gl_.ReadPixels(left, bottom, picture.width, picture.height, GL_RGBA, GL_FLOAT, picture.pixels.data());
        for (glm::vec4& pixel : picture.pixels) {
            for (int i = 0; gamma() && i < 3; ++i) pixel[i] = decodeSrgb(pixel[i]);
        }
    } else {
        std::vector<std::uint8_t> bytes(picture.pixels.size() * 4);
        gl_.ReadPixels(left, bottom, picture.width, picture.height, GL_RGBA, GL_UNSIGNED_BYTE, bytes.data());
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            picture.pixels[i / 4][i % 4] = i % 4 == 3 ? bytes[i] / 255.0F : decodeSrgb(bytes[i] / 255.0F);
        }
    }
    EXPECT_EQ(gl_.GetError(), static_cast<GLenum>(GL_NO_ERROR));
    return picture;
}

}  // namespace scrim::test
