#include "render/device.hpp"

#include <algorithm>
#include <utility>

#include "render_shaders.hpp"

namespace scrim::render {
namespace {

std::string deviceNameOf(const gl::Api& gl) {
    if (!gl.meetsBaseline() || gl.isEs()) {
        throwDriverFailure("Drawing needs OpenGL 3.3, but the graphics driver offers \"" + gl.version() + "\".");
    }
    return reinterpret_cast<const char*>(gl.GetString(GL_RENDERER));
}

bool isSoftwareRasteriser(std::string_view name) {
    constexpr std::array<std::string_view, 5> marks{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
    return std::any_of(marks.begin(), marks.end(),
                       [&](std::string_view mark) { return name.find(mark) != std::string_view::npos; });
}

}  // namespace

Device::Device(Renderer::Loader loader, Log problemLog)
    : loadGl(loader),
      log(std::move(problemLog)),
      gl(loader),
      name(deviceNameOf(gl)),
      software(isSoftwareRasteriser(name)),
      models(gl, software),
      compiler(gl),
      noAttributes(gl) {}

Renderer::Renderer(Loader loadGl, Log log) : device_(std::make_unique<Device>(loadGl, std::move(log))) {}

Renderer::~Renderer() = default;

const std::string& Renderer::deviceName() const {
    return device_->name;
}

bool Renderer::isSoftware() const {
    return device_->software;
}

std::size_t Renderer::modelCount() const {
    return device_->models.size();
}

std::size_t Renderer::textureCount() const {
    return device_->models.textureCount();
}

void Renderer::finish() {
    device_->gl.Finish();
}

void setDepthReversed(const gl::Api& gl, bool reversed) {
    gl.DepthFunc(reversed ? GL_GEQUAL : GL_LEQUAL);
    gl.ClearDepth(reversed ? 0 : 1);
    if (gl.ClipControl) gl.ClipControl(GL_LOWER_LEFT, reversed ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
}

DrawingScope::DrawingScope(const gl::Api& gl) : gl_(gl) {
    for (const GLenum capability :
         {GL_BLEND, GL_CULL_FACE, GL_DEPTH_CLAMP, GL_DEPTH_TEST, GL_DITHER, GL_FRAMEBUFFER_SRGB, GL_POLYGON_OFFSET_FILL,
          GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SCISSOR_TEST, GL_STENCIL_TEST}) {
        gl.Disable(capability);
    }
    gl.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    gl.DepthMask(GL_TRUE);
    setDepthReversed(gl, true);
    gl.CullFace(GL_BACK);
    gl.BlendEquation(GL_FUNC_ADD);
    gl.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    gl.PixelStorei(GL_UNPACK_ALIGNMENT, 4);
    gl.PixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    gl.PixelStorei(GL_PACK_ALIGNMENT, 4);
    gl.PixelStorei(GL_PACK_ROW_LENGTH, 0);
}

DrawingScope::~DrawingScope() {
    setDepthReversed(gl_, false);
    // A sampler left bound would override the filter of whatever the host samples next.
    for (int unit = 0; unit < MapCount; ++unit) gl_.BindSampler(unit, 0);
    gl_.ActiveTexture(GL_TEXTURE0);
    gl_.BindVertexArray(0);
    gl_.BindFramebuffer(GL_FRAMEBUFFER, 0);
}

Effect::Effect(Device& device, std::string_view label, std::string_view defines, gl::Program::Source fragment,
               std::string_view vertex)
    : device_(device) {
    const std::string key = std::string(label).append(defines);
    gl::Program& program = device.effects[key];
    if (!program) {
        std::optional<gl::Program> linked = device.compiler.compile(key, [&]() -> gl::StartedProgram {
            std::string source(defines);
            for (const std::string_view piece : fragment) source += piece;
            return {device.gl, label, {vertex.empty() ? shaders::screenVert : vertex}, {source}};
        });
        if (!linked) return;
        program = std::move(*linked);
        program.bindBlock("Environment", environmentBinding);
    }
    if (device.compiler.isRehearsing()) return;
    program.use();
    program_ = &program;
}

Effect& Effect::set(const char* uniform, int value) {
    return setWith(device_.gl.Uniform1i, uniform, value);
}

Effect& Effect::set(const char* uniform, float value) {
    return setWith(device_.gl.Uniform1f, uniform, value);
}

Effect& Effect::set(const char* uniform, glm::vec2 value) {
    return setWith(device_.gl.Uniform2fv, uniform, 1, &value.x);
}

Effect& Effect::set(const char* uniform, glm::vec3 value) {
    return setWith(device_.gl.Uniform3fv, uniform, 1, &value.x);
}

Effect& Effect::set(const char* uniform, const glm::mat3& value) {
    return setWith(device_.gl.UniformMatrix3fv, uniform, 1, GL_FALSE, &value[0].x);
}

Effect& Effect::set(const char* uniform, const glm::mat4& value) {
    return setWith(device_.gl.UniformMatrix4fv, uniform, 1, GL_FALSE, &value[0].x);
}

Effect& Effect::sample(const char* uniform, const gl::Target& source) {
    const gl::Api& gl = device_.gl;
    gl.ActiveTexture(GL_TEXTURE0 + nextUnit_);
    gl.BindTexture(GL_TEXTURE_2D, source.color() != 0 ? source.color() : source.depth());
    gl.BindSampler(nextUnit_, 0);
    return set(uniform, nextUnit_++);
}

Effect& Effect::sampleDepth(const gl::Target& depth, const Camera& camera) {
    const glm::vec2 w(camera.projection[2][3], camera.projection[3][3]);
    glm::vec2 z(camera.projection[2][2], camera.projection[3][2]);
    if (!camera.depthConvention.zeroToOne) z = (z + w) / 2.0F;
    setWith(device_.gl.Uniform4f, "depthTerms", z.x, z.y, w.x, w.y);
    return sample("sceneDepth", depth);
}

void Effect::draw() const {
    if (!program_) return;
    device_.gl.BindVertexArray(device_.noAttributes.name());
    device_.gl.DrawArrays(GL_TRIANGLES, 0, 3);
}

void Effect::drawTo(const gl::Target& target) const {
    target.bind(device_.gl);
    draw();
}

}  // namespace scrim::render
