#include "post/game.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "gl/state_guard.hpp"

namespace scrim::test {
namespace {

constexpr int margin = 8;  // Pixels of the targets past the viewport's far corner, where it does not start at 0.

constexpr std::string_view cardShader = R"(
uniform vec4 box;
uniform vec2 clipZw;
void main() {
    gl_Position = vec4(mix(box.xy, box.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1)) * clipZw.y, clipZw);
})";

glm::mat4 projectionOf(const GameOptions& options) {
    const glm::vec2 half = glm::vec2(options.viewport.width, options.viewport.height) / (2 * Game::pixelsPerMetre);
    glm::mat4 matrix = glm::ortho(-half.x, half.x, -half.y, half.y, 1.0F, 100.0F);
    // As large as the orthographic view at the hero's distance.
    if (options.perspective) matrix = glm::frustum(-half.x / 20, half.x / 20, -half.y / 20, half.y / 20, 1.0F, 100.0F);
    if (options.infinite) matrix[2][2] = -1, matrix[3][2] = -2;
    glm::mat4 remap(1);
    remap[2][2] = (options.convention.reversed ? -1.0F : 1.0F) * (options.convention.zeroToOne ? 0.5F : 1.0F);
    remap[3][2] = options.convention.zeroToOne ? 0.5F : 0;
    return remap * matrix;
}

glm::ivec2 targetSizeOf(const Viewport& area) {
    return glm::ivec2(area.x + area.width, area.y + area.height) + (area.x > 0 ? margin : 0);
}

glm::vec3 lightOf(Color color) {
    const LinearColor light = toLinear(color);
    return {light.red, light.green, light.blue};
}

}  // namespace

glm::ivec3 Pixels::at(int x, int y) const {
    const std::size_t first = 4 * static_cast<std::size_t>(y * width + x);
    return {bytes.at(first), bytes.at(first + 1), bytes.at(first + 2)};
}

int Pixels::differenceFrom(const Pixels& other) const {
    EXPECT_EQ(bytes.size(), other.bytes.size());
    int largest = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) largest = std::max(largest, std::abs(bytes[i] - other.bytes.at(i)));
    return largest;
}

Look richLook(FocusMode focus) {
    return {.depthOfField = {{.mode = focus, .blurRadius = 5, .focusRange = 2, .focusFalloff = 12}},
            .bloom = {{.intensity = 0.8F, .threshold = 0.4F}},
            .grade = {.exposure = 0.4F, .contrast = 1.1F, .saturation = 0.8F, .temperature = 0.3F, .vignette = 0.4F},
            .toneMapping = ToneMapping::PbrNeutral};
}

Game::Game(const GameOptions& options)
    : context({.es = options.es,
               .width = options.window ? targetSizeOf(options.viewport).x : 0,
               .height = options.window ? targetSizeOf(options.viewport).y : 0,
               .samples = options.window ? options.samples : 0,
               .compatibility = options.compatibility}),
      cards{{{-32, -48, 160, 160}, 50, lightOf({70, 90, 130})},
            {{72, 40, 16, 16}, 40, lightOf({255, 240, 200})},
            {{4, 6, 16, 16}, 4, lightOf({90, 200, 110})},
            {{18, 20, 32, 32}, 17, lightOf({160, 144, 128})},
            {{42, 24, 16, 16}, 20, lightOf({180, 70, 70})}},
      viewport(options.viewport),
      projection(glm::value_ptr(projectionOf(options))),
      heroCentre{2 / pixelsPerMetre, 0, -20},
      options_(options) {
    const std::string range = std::to_string(options.convention.logarithmicFar);
    const std::string depth = options.convention.logarithmicFar > 0
                                  ? "gl_FragDepth = log2(1.0 + 1.0 / gl_FragCoord.w) / log2(1.0 + " + range + ");}"
                                  : "}";
    paint_ = {gl,
              "A card",
              {cardShader},
              {"uniform vec3 color; out vec4 result; void main() { result = vec4(color, 1.0);", depth}};
    twin_ = {gl,
             "A twin",
             {cardShader},
             {twinShaderSnippet(), "uniform uint code; void main() { scrimWriteTwin(code, vec3(1.0), 1.0);", depth}};
    if (options.window) return;

    const glm::ivec2 size = targetSizeOf(viewport);
    picture_.resize(gl, size.x, size.y, options.outputFormat);
    scene_.resize(gl, size.x, size.y, options.format, gl::formats::floatDepth);
    output = picture_.framebuffer();
    framebuffer = scene_.framebuffer();
    if (options.samples == 0) {
        colorTexture = scene_.color();
        depthTexture = scene_.depth();
        return;
    }
    const auto attach = [&](GLenum attachment, gl::Renderbuffer& buffer, GLenum format) {
        buffer = gl::Renderbuffer(gl);
        gl.BindRenderbuffer(GL_RENDERBUFFER, buffer.name());
        gl.RenderbufferStorageMultisample(GL_RENDERBUFFER, options.samples, format, size.x, size.y);
        gl.FramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
    };
    attach(GL_COLOR_ATTACHMENT0, colorSamples_, options.format.internal);
    attach(GL_DEPTH_ATTACHMENT, depthSamples_, GL_DEPTH24_STENCIL8);
}

bool Game::drawScene() {
    if (framesLeft-- <= 0) return false;
    gl::resetRasterState(gl);
    gl::GeometrySwitches(gl).turnOff();
    gl::setDepthRange(gl, 0, 1);
    if (gl.ClipControl)
        gl.ClipControl(GL_LOWER_LEFT, options_.convention.zeroToOne ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
    if (!gl.isEs() && !options_.window) gl.Enable(GL_FRAMEBUFFER_SRGB);
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    const std::array<float, 4> bright{9, 9, 9, 1};
    const float farthest = options_.convention.reversed ? 0 : 1;
    gl.ClearBufferfv(GL_COLOR, 0, bright.data());
    gl.ClearBufferfv(GL_DEPTH, 0, &farthest);
    gl.Viewport(viewport.x, viewport.y, viewport.width, viewport.height);
    gl.Enable(GL_DEPTH_TEST);
    gl.DepthFunc(options_.convention.reversed ? GL_GEQUAL : GL_LEQUAL);
    const bool gamma = options_.window || options_.format == gl::formats::bytes;
    paint_.use();
    for (const Card& card : cards) {
        const glm::vec3 stored = gamma ? glm::convertLinearToSRGB(card.light) : card.light;
        gl.Uniform3fv(paint_.location("color"), 1, &stored.x);
        drawCard(paint_, card);
    }
    return true;
}

void Game::drawCard(const gl::Program& program, const Card& card) const {
    const glm::vec2 size(viewport.width, viewport.height);
    const glm::vec2 low = glm::vec2(card.box.x, card.box.y) / size * 2.0F - 1.0F;
    const glm::vec2 high = low + glm::vec2(card.box.width, card.box.height) / size * 2.0F;
    const glm::vec4 clip = projectionOf(options_) * glm::vec4(0, 0, -card.distance, 1);
    gl.Uniform4f(program.location("box"), low.x, low.y, high.x, high.y);
    gl.Uniform2f(program.location("clipZw"), clip.z, clip.w);
    gl.BindVertexArray(noAttributes_.name());
    gl.DrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void Game::drawSilhouettes(const Look& look) {
    if (!pass_) pass_.emplace(SilhouettePass::Options{.loadGl = getProcAddress});
    const std::array<Character, 1> characters{{{hero}}};
    const Frame seen{.color = framebuffer,
                     .depth = depthTexture,
                     .depthConvention = options_.convention,
                     .viewport = viewport,
                     .view = view,
                     .projection = projection,
                     .deltaSeconds = 0.5F,
                     .viewTarget = hero,
                     .characters = characters};
    pass_->draw(look, seen, [&](const Twin& twin) {
        twin_.use();
        gl.Uniform1ui(twin_.location("code"), twin.code);
        drawCard(twin_, cards.back());
    });
}

PostFrame Game::frame() const {
    return {.color = framebuffer,
            .colorTexture = colorTexture,
            .depth = depthTexture,
            .depthConvention = options_.convention,
            .viewport = viewport,
            .view = view,
            .projection = projection,
            .focusPoint = heroCentre,
            .output = output};
}

Pixels Game::render(PostProcessor& post, const Look& look, const PostFrame& frame) {
    drawScene();
    post.draw(look, frame);
    return read(frame.outputViewport);
}

Pixels Game::render(const Look& look) {
    PostProcessor post({.loadGl = getProcAddress});
    return render(post, look, frame());
}

Pixels Game::read(std::optional<Viewport> area) const {
    const auto [x, y, width, height] = area.value_or(viewport);
    Pixels pixels{width, std::vector<std::uint8_t>(4 * static_cast<std::size_t>(width * height))};
    const gl::PlainReads reads(gl, output);
    if (options_.outputFormat == gl::formats::halfFloats) {
        std::vector<float> light(pixels.bytes.size());
        gl.ReadPixels(x, y, width, height, GL_RGBA, GL_FLOAT, light.data());
        std::transform(light.begin(), light.end(), pixels.bytes.begin(),
                       [](float value) { return std::lround(255 * glm::convertLinearToSRGB(glm::vec3(value)).r); });
    } else {
        gl.ReadPixels(x, y, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.bytes.data());
    }
    EXPECT_EQ(gl.GetError(), GLenum{GL_NO_ERROR});
    return pixels;
}

}  // namespace scrim::test
