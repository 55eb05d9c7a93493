#include "bench/baselines.hpp"

#include <fmt/core.h>

#include <bit>

#include "bench_shaders.hpp"

namespace scrim::bench {
namespace {

constexpr int countGrid = 32;
constexpr std::uint32_t firstCode = 2;

enum BaselineUnit : int { Mask, TwinDepth, SceneDepth, Previous, Rails };

std::string glslColor(Color color, float opacity) {
    const LinearColor linear = toLinear(color);
    return fmt::format("vec4({:e}, {:e}, {:e}, {:e})", linear.red, linear.green, linear.blue, opacity);
}

std::string headFor(const SilhouetteStyle& style) {
    return fmt::format(
        "#define RADIUS {}\n#define GRID {}\n#define NEAR {:e}\n#define FAR {:e}\n#define GAP {:e}\n"
        "#define SHARE {:e}\n#define FILL {}\n#define OUTLINE {}\n",
        style.outlineWidth, countGrid, nearPlane, farPlane, style.occluderGap, style.minHiddenShare,
        glslColor(style.fillColor, style.fillOpacity), glslColor(style.outlineColor, style.outlineOpacity));
}

void sample(const gl::Api& gl, BaselineUnit unit, GLuint texture) {
    gl.ActiveTexture(GL_TEXTURE0 + unit);
    gl.BindTexture(GL_TEXTURE_2D, texture);
}

}  // namespace

Baselines::Baselines(const gl::Api& gl, const Scene& scene)
    : gl_(gl),
      scene_(scene),
      head_(headFor(*scene.look().characterSilhouette)),
      classify_(compile(shaders::classifyFrag)),
      count_(compile(shaders::gridCountFrag)),
      rail_(compile(shaders::gridRailFrag)),
      disc_(compile(shaders::discFrag)),
      seed_(compile(shaders::floodFrag, "#define SEED 1\n#define PAINT 0\n")),
      flood_(compile(shaders::floodFrag, "#define SEED 0\n#define PAINT 0\n")),
      paintFlood_(compile(shaders::floodFrag, "#define PAINT 1\n")),
      jump_(flood_.location("jump")) {
    paintFlood_.use();
    gl.Uniform1i(paintFlood_.location("jump"), 1);

    constexpr gl::Format word{GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, 4};
    const Viewport& area = scene.frame().viewport;
    const auto characters = static_cast<int>(scene.frame().characters.size());
    kinds_.bind(gl, area.width, area.height, {GL_R16UI, GL_RED_INTEGER, GL_UNSIGNED_SHORT, 2});
    counts_.bind(gl, countGrid, countGrid * characters, {GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT, 8});
    rails_.bind(gl, characters, 1, word);
    for (gl::Target& seeds : seeds_) seeds.bind(gl, area.width, area.height, word);
    mask_.bind(gl, area.width, area.height, word, {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, 4});
    gl.Clear(GL_DEPTH_BUFFER_BIT);
}

gl::Program Baselines::compile(std::string_view fragment, std::string_view defines) const {
    gl::Program program(gl_, "A baseline", {shaders::screenVert}, {head_, defines, shaders::baseline, fragment});
    program.bindSampler("mask", Mask);
    program.bindSampler("twinDepth", TwinDepth);
    program.bindSampler("sceneDepth", SceneDepth);
    program.bindSampler("previous", Previous);
    program.bindSampler("rails", Rails);
    return program;
}

void Baselines::drawTwins() const {
    mask_.bind(gl_);
    gl_.Enable(GL_DEPTH_TEST);
    for (std::uint32_t i = 0; i < scene_.frame().characters.size(); ++i) scene_.drawTwin(i, firstCode + i);
}

void Baselines::drawMask() const {
    constexpr std::array<GLuint, 4> nobody{};
    mask_.bind(gl_);
    gl_.ClearBufferuiv(GL_COLOR, 0, nobody.data());
    gl_.Clear(GL_DEPTH_BUFFER_BIT);
    drawTwins();
    gl_.Disable(GL_DEPTH_TEST);
    sample(gl_, Mask, mask_.color());
    sample(gl_, TwinDepth, mask_.depth());
    sample(gl_, SceneDepth, scene_.target().depth());
}

void Baselines::run(const gl::Program& program, const gl::Target& into, const gl::Target& previous) const {
    into.bind(gl_);
    sample(gl_, Previous, previous.color());
    program.use();
    gl_.DrawArrays(GL_TRIANGLES, 0, 3);
}

void Baselines::paint(const gl::Program& program, const gl::Target& previous) const {
    gl_.Enable(GL_BLEND);
    gl_.BlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    run(program, scene_.target(), previous);
    gl_.Disable(GL_BLEND);
}

void Baselines::drawWholeFrame() const {
    drawMask();
    run(classify_, kinds_, mask_);
    run(count_, counts_, kinds_);
    run(rail_, rails_, counts_);
    sample(gl_, Rails, rails_.color());
    paint(disc_, kinds_);
}

void Baselines::drawJumpFlood() const {
    drawMask();
    run(seed_, seeds_[0], mask_);
    std::size_t latest = 0;
    const auto radius = static_cast<unsigned>(scene_.look().characterSilhouette->outlineWidth);
    for (int jump = static_cast<int>(std::bit_ceil(radius)) / 2; jump > 0; jump /= 2, latest ^= 1) {
        flood_.use();
        gl_.Uniform1i(jump_, jump);
        run(flood_, seeds_[latest ^ 1], seeds_[latest]);
    }
    paint(paintFlood_, seeds_[latest]);
}

}  // namespace scrim::bench
