#include "bench/scene.hpp"

#include <cstddef>
#include <string>

#include "bench_shaders.hpp"

namespace scrim::bench {
namespace {

constexpr std::string_view instanced = "#define INSTANCED\n";

}  // namespace

Scene::Scene(const gl::Api& gl, const Setup& setup)
    : gl_(gl),
      crowd_(setup, false),
      array_(gl),
      vertices_(gl),
      indices_(gl),
      places_(gl),
      codes_(gl),
      slats_(gl, "The slats", {shaders::screenVert}, {shaders::slatsFrag}) {
    target_.bind(gl, setup.size.width, setup.size.height, {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT, 8},
                 {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, 4});
    frame_ = crowd_.frame;
    frame_.color = target_.framebuffer();
    frame_.depth = target_.depth();
    slats_.use();
    gl.Uniform1f(slats_.location("deviceDepth"), crowd_.slatDepth.value_or(0));

    uploadFigure();
    body_ = compile("", {shaders::bodyFrag});
    twin_ = compile("", {twinShaderSnippet(), shaders::twinFrag});
    instancedTwin_ = compile(instanced, {instanced, twinShaderSnippet(), shaders::twinFrag});
    code_ = twin_.program.location("code");
}

void Scene::uploadFigure() {
    const Figure& figure = crowd_.figure;
    const auto upload = [&](GLenum target, const gl::Buffer& buffer, const auto& items) {
        gl_.BindBuffer(target, buffer.name());
        gl_.BufferData(target, static_cast<GLsizeiptr>(std::span(items).size_bytes()), items.data(), GL_STATIC_DRAW);
    };
    const auto describe = [&](GLuint attribute, GLint floats, std::size_t offset,
                              GLsizei stride = sizeof(Figure::Vertex)) {
        gl_.EnableVertexAttribArray(attribute);
        gl_.VertexAttribPointer(attribute, floats, GL_FLOAT, GL_FALSE, stride, reinterpret_cast<const void*>(offset));
    };
    gl_.BindVertexArray(array_.name());
    upload(GL_ARRAY_BUFFER, vertices_, figure.vertices);
    upload(GL_ELEMENT_ARRAY_BUFFER, indices_, figure.indices);
    describe(0, 3, offsetof(Figure::Vertex, position));
    describe(1, 4, offsetof(Figure::Vertex, joints));
    describe(2, 4, offsetof(Figure::Vertex, weights));
    upload(GL_ARRAY_BUFFER, places_, crowd_.toClip);
    for (GLuint column = 0; column < 4; ++column)
        describe(3 + column, 4, column * sizeof(glm::vec4), sizeof(glm::mat4));
    upload(GL_ARRAY_BUFFER, codes_, std::vector<std::uint32_t>(crowd_.toClip.size()));
    gl_.EnableVertexAttribArray(7);
    gl_.VertexAttribIPointer(7, 1, GL_UNSIGNED_INT, 0, nullptr);
    for (GLuint attribute = 3; attribute <= 7; ++attribute) gl_.VertexAttribDivisor(attribute, 1);
    indexCount_ = static_cast<GLsizei>(figure.indices.size());
}

Scene::FigureProgram Scene::compile(std::string_view defines, gl::Program::Source fragment) const {
    const Figure& figure = crowd_.figure;
    const auto joints = static_cast<GLsizei>(figure.jointMatrices.size());
    const std::string head = "#define JOINTS " + std::to_string(joints) + "\n";
    gl::Program program(gl_, "The figure", {head, defines, shaders::figureVert}, fragment);
    program.use();
    gl_.UniformMatrix4fv(program.location("jointMatrices"), joints, GL_FALSE, &figure.jointMatrices[0][0][0]);
    const GLint toClip = program.location("toClip");
    return {std::move(program), toClip};
}

void Scene::drawFigure(const FigureProgram& with, std::size_t character) const {
    gl_.UniformMatrix4fv(with.toClip, 1, GL_FALSE, &crowd_.toClip[character][0][0]);
    gl_.DrawElements(GL_TRIANGLES, indexCount_, GL_UNSIGNED_INT, nullptr);
}

void Scene::draw() const {
    target_.bind(gl_);
    gl_.Disable(GL_BLEND);
    gl_.Enable(GL_CULL_FACE);
    gl_.Enable(GL_DEPTH_TEST);
    gl_.DepthFunc(GL_LEQUAL);
    gl_.ClearColor(groundColor[0], groundColor[1], groundColor[2], groundColor[3]);
    gl_.Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    gl_.BindVertexArray(array_.name());
    body_.program.use();
    for (std::size_t character = 0; character < crowd_.toClip.size(); ++character) drawFigure(body_, character);
    slats_.use();
    if (crowd_.slatDepth) gl_.DrawArrays(GL_TRIANGLES, 0, 3);
}

void Scene::drawTwin(std::size_t character, std::uint32_t code) const {
    if (character == 0) {
        twin_.program.use();
        gl_.BindVertexArray(array_.name());
    }
    gl_.Uniform1ui(code_, code);
    drawFigure(twin_, character);
}

void Scene::drawInstancedTwins(std::span<const std::uint32_t> codes) const {
    instancedTwin_.program.use();
    gl_.BindVertexArray(array_.name());
    gl_.BindBuffer(GL_ARRAY_BUFFER, codes_.name());
    gl_.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(codes.size_bytes()), codes.data(), GL_STREAM_DRAW);
    gl_.DrawElementsInstanced(GL_TRIANGLES, indexCount_, GL_UNSIGNED_INT, nullptr, static_cast<GLsizei>(codes.size()));
}

Pixels Scene::readPixels() const {
    Pixels pixels(std::size_t{4} * target_.width() * target_.height());
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, target_.framebuffer());
    gl_.ReadPixels(0, 0, target_.width(), target_.height(), GL_RGBA, GL_HALF_FLOAT, pixels.data());
    return pixels;
}

}  // namespace scrim::bench
