#include "bench/scene.hpp"

#include <cmath>
#include <cstddef>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <string>

#include "bench_shaders.hpp"

namespace scrim::bench {
namespace {

/// A 30 degree lens at 1080p. It is the same at 4K, where a character therefore keeps its size in pixels.
constexpr float focalPixels = 2015;
constexpr float characterDistance = 20;
constexpr float slatDistance = 10;

int characterHeight(int characters) {
    return characters == 1 ? 270 : characters <= 32 ? 135 : characters <= 256 ? 68 : 16;
}

}  // namespace

Scene::Scene(const gl::Api& gl, const Setup& setup)
    : gl_(gl),
      hasSlats_(setup.subject != Subject::InPlainSight),
      array_(gl),
      vertices_(gl),
      indices_(gl),
      slats_(gl, "The slats", {shaders::screenVert}, {shaders::slatsFrag}) {
    target_.bind(gl, setup.size.width, setup.size.height, {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT, 8},
                 {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, 4});
    slats_.use();
    gl.Uniform1f(slats_.location("deviceDepth"),
                 (farPlane + nearPlane - 2 * farPlane * nearPlane / slatDistance) / (farPlane - nearPlane));

    const Figure figure = setup.subject == Subject::Skinned ? demoHero() : ellipsoid();
    uploadFigure(figure);
    body_ = compile(figure, {shaders::bodyFrag});
    twin_ = compile(figure, {twinShaderSnippet(), shaders::twinFrag});
    code_ = twin_.program.location("code");
    arrange(figure, setup);

    LookCharacterSilhouette& silhouette = look_.characterSilhouette.emplace();
    silhouette.characters = SilhouetteCharacters::All;
    silhouette.outlineWidth = setup.width;
}

void Scene::uploadFigure(const Figure& figure) {
    const auto upload = [&](GLenum target, const gl::Buffer& buffer, const auto& items) {
        gl_.BindBuffer(target, buffer.name());
        gl_.BufferData(target, static_cast<GLsizeiptr>(std::span(items).size_bytes()), items.data(), GL_STATIC_DRAW);
    };
    const auto describe = [&](GLuint attribute, GLint floats, std::size_t offset) {
        gl_.EnableVertexAttribArray(attribute);
        gl_.VertexAttribPointer(attribute, floats, GL_FLOAT, GL_FALSE, sizeof(Figure::Vertex),
                                reinterpret_cast<const void*>(offset));
    };
    gl_.BindVertexArray(array_.name());
    upload(GL_ARRAY_BUFFER, vertices_, figure.vertices);
    upload(GL_ELEMENT_ARRAY_BUFFER, indices_, figure.indices);
    describe(0, 3, offsetof(Figure::Vertex, position));
    describe(1, 4, offsetof(Figure::Vertex, joints));
    describe(2, 4, offsetof(Figure::Vertex, weights));
    indexCount_ = static_cast<GLsizei>(figure.indices.size());
}

Scene::FigureProgram Scene::compile(const Figure& figure, gl::Program::Source fragment) const {
    const auto joints = static_cast<GLsizei>(figure.jointMatrices.size());
    const std::string head = "#define JOINTS " + std::to_string(joints) + "\n";
    gl::Program program(gl_, "The figure", {head, shaders::figureVert}, fragment);
    program.use();
    gl_.UniformMatrix4fv(program.location("jointMatrices"), joints, GL_FALSE, &figure.jointMatrices[0][0][0]);
    const GLint toClip = program.location("toClip");
    return {std::move(program), toClip};
}

void Scene::arrange(const Figure& figure, const Setup& setup) {
    const glm::vec2 size(setup.size.width, setup.size.height);
    const glm::vec2 half = size / 2.0F * nearPlane / focalPixels;
    const glm::mat4 projection = glm::frustum(-half.x, half.x, -half.y, half.y, nearPlane, farPlane);
    const float metresInPixel = characterDistance / focalPixels;
    const float scale = characterHeight(setup.characters) * metresInPixel / figure.bounds.size().y;
    const glm::mat4 centred = glm::translate(glm::scale(glm::mat4(1), glm::vec3(scale)), -figure.bounds.center());

    const int rows = std::max(1, static_cast<int>(std::lround(std::sqrt(setup.characters * size.y / size.x))));
    const glm::vec2 cells((setup.characters + rows - 1) / rows, rows);
    const float ahead = setup.subject == Subject::OffScreen ? -characterDistance : characterDistance;
    for (int i = 0; i < setup.characters; ++i) {
        const glm::vec2 cell(i / rows, i % rows);
        const glm::vec2 place = ((cell + 0.5F) / cells - 0.5F) * size * metresInPixel;
        // Neighbours stand at different distances, so that a tie between two sources cannot change the picture.
        const glm::mat4 stagger = glm::scale(glm::mat4(1), glm::vec3((i / rows + i % rows) % 2 == 0 ? 1 : 1.1F));
        const glm::mat4 toWorld = glm::translate(stagger, glm::vec3(place, -ahead)) * centred;
        const model::Bounds box = figure.bounds.transformed(toWorld);
        toClip_.push_back(projection * toWorld);
        characters_.push_back({.id = static_cast<CharacterId>(i),
                               .bounds = Bounds{{box.min.x, box.min.y, box.min.z}, {box.max.x, box.max.y, box.max.z}}});
    }
    frame_ = {.color = target_.framebuffer(),
              .depth = target_.depth(),
              .viewport = {0, 0, setup.size.width, setup.size.height},
              .projection = &projection[0][0],
              .deltaSeconds = 1,
              .characters = characters_};
}

void Scene::drawFigure(const FigureProgram& with, std::size_t character) const {
    gl_.UniformMatrix4fv(with.toClip, 1, GL_FALSE, &toClip_[character][0][0]);
    gl_.DrawElements(GL_TRIANGLES, indexCount_, GL_UNSIGNED_INT, nullptr);
}

void Scene::draw() const {
    target_.bind(gl_);
    gl_.Disable(GL_BLEND);
    gl_.Enable(GL_CULL_FACE);
    gl_.Enable(GL_DEPTH_TEST);
    gl_.DepthFunc(GL_LEQUAL);
    gl_.ClearColor(0.1F, 0.2F, 0.1F, 1);
    gl_.Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    gl_.BindVertexArray(array_.name());
    body_.program.use();
    for (std::size_t character = 0; character < toClip_.size(); ++character) drawFigure(body_, character);
    slats_.use();
    if (hasSlats_) gl_.DrawArrays(GL_TRIANGLES, 0, 3);
}

void Scene::drawTwin(std::size_t character, std::uint32_t code) const {
    if (character == 0) {
        twin_.program.use();
        gl_.BindVertexArray(array_.name());
    }
    gl_.Uniform1ui(code_, code);
    drawFigure(twin_, character);
}

std::vector<std::uint16_t> Scene::readPixels() const {
    std::vector<std::uint16_t> pixels(std::size_t{4} * target_.width() * target_.height());
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, target_.framebuffer());
    gl_.ReadPixels(0, 0, target_.width(), target_.height(), GL_RGBA, GL_HALF_FLOAT, pixels.data());
    return pixels;
}

}  // namespace scrim::bench
