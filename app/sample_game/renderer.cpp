#include "renderer.hpp"

#include <cmath>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <scrim/silhouette.hpp>

#include "sample_shaders.hpp"

namespace sample {
namespace {

glm::vec3 linear(scrim::Color color) {
    const scrim::LinearColor light = scrim::toLinear(color);
    return {light.red, light.green, light.blue};
}

glm::vec3 toSun(const scrim::LookLighting& lighting) {
    const float azimuth = glm::radians(lighting.sunAzimuth);
    const float elevation = glm::radians(std::min(lighting.sunElevation, 89.0F));
    return {std::sin(azimuth) * std::cos(elevation), std::sin(elevation), std::cos(azimuth) * std::cos(elevation)};
}

glm::mat4 sunViewProjection(const scrim::LookLighting& lighting) {
    constexpr float reach = 24;  // Metres from the origin that cast and take shadows.
    return glm::ortho(-reach, reach, -reach, reach, -2 * reach, 2 * reach) *
           glm::lookAt(toSun(lighting), glm::vec3(0), glm::vec3(0, 1, 0));
}

void setLight(const Program& program, const scrim::Look& look) {
    const scrim::LookLighting& lighting = look.lighting;
    const scrim::LookFog fog = look.fog.value_or(scrim::LookFog{.opacity = 0});
    program.use();
    program.set("toSun", toSun(lighting));
    program.set("sunLight", linear(lighting.sunColor) * lighting.sunIntensity);
    program.set("skyLight", linear(lighting.skyColor) * lighting.skyIntensity);
    program.set("groundLight", linear(lighting.groundColor) * lighting.skyIntensity);
    program.set("sunViewProjection", sunViewProjection(lighting));
    program.set("fogColor", glm::vec4(linear(fog.color), fog.opacity));
    program.set("fogRange", glm::vec2(fog.start, fog.density));
}

void useForTwin(const Program& program, const View& view, std::uint32_t code) {
    program.use();
    program.set("viewProjection", view.projection * view.view);
    program.set("eye", view.eye);
    program.set("code", code);
}

/// Fills clip space.
Shape coveringQuad() {
    Shape shape;
    shape.quad({-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}, {});
    return shape;
}

void drawStill(const Program& program, const Mesh& mesh) {
    program.set("model", glm::mat4(1));
    program.set("gait", glm::vec2(0));
    mesh.draw();
}

}  // namespace

Renderer::Programs::Programs(Program::Source fragment)
    : walk({shaders::walk, shaders::meshVert}, fragment), sway({shaders::sway, shaders::meshVert}, fragment) {}

Renderer::Renderer(const Level& level)
    : scenery_(level.scenery),
      vault_(level.vault),
      cover_(coveringQuad()),
      shadow_({"void main() {}"}),
      lit_({shaders::litFrag}),
      twin_({scrim::twinShaderSnippet(), shaders::twinFrag}),
      present_({shaders::presentVert}, {shaders::presentFrag}) {
    for (int figure = 0; figure < figureCount; ++figure) figures_[figure].emplace(buildFigure(Figure{figure}));
}

void Renderer::beginFrame(const World& world, const scrim::Look& look, glm::ivec2 size) {
    if (!scene_ || scene_->size() != size) {
        scene_.emplace(Target::Kind::Scene, size);
        picture_.emplace(Target::Kind::Picture, size);
    }
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);

    glBindFramebuffer(GL_FRAMEBUFFER, shadowMap_.framebuffer());
    glViewport(0, 0, shadowMap_.size().x, shadowMap_.size().y);
    glClear(GL_DEPTH_BUFFER_BIT);
    drawWorld(shadow_, world, sunViewProjection(look.lighting));

    glBindFramebuffer(GL_FRAMEBUFFER, picture_->framebuffer());
    glClear(GL_COLOR_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, scene_->framebuffer());
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void Renderer::drawScene(const World& world, const scrim::Look& look, const View& view) const {
    glViewport(view.area.x, view.area.y, view.area.z, view.area.w);
    glBindTexture(GL_TEXTURE_2D, shadowMap_.depth());
    setLight(lit_.walk, look);
    setLight(lit_.sway, look);
    drawWorld(lit_, world, view.projection * view.view);
}

void Renderer::present(const scrim::Look& look) const {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, scene_->size().x, scene_->size().y);
    glDisable(GL_DEPTH_TEST);
    glBindTexture(GL_TEXTURE_2D, picture_->color());
    present_.use();
    present_.set("antiAliasing", look.antiAliasing);
    cover_.draw();
}

void Renderer::drawTwin(const Actor& actor, const View& view, std::uint32_t code) const {
    useForTwin(twin_.of(actor.figure), view, code);
    drawActor(twin_.of(actor.figure), actor);
}

void Renderer::drawVaultTwin(const View& view, std::uint32_t code) const {
    useForTwin(twin_.walk, view, code);
    drawStill(twin_.walk, vault_);
}

void Renderer::drawActor(const Program& program, const Actor& actor) const {
    const glm::mat4 placed = glm::translate(glm::mat4(1), {actor.position.x, 0, actor.position.y});
    program.set("model", glm::rotate(placed, actor.heading, {0, 1, 0}));
    program.set("gait", glm::vec2(actor.phase, actor.pace));
    figures_[static_cast<int>(actor.figure)]->draw();
}

void Renderer::drawWorld(const Programs& programs, const World& world, const glm::mat4& viewProjection) const {
    for (const Program* program : {&programs.sway, &programs.walk}) {
        program->use();
        program->set("viewProjection", viewProjection);
        for (const Actor& actor : world.actors()) {
            if (&programs.of(actor.figure) == program) drawActor(*program, actor);
        }
    }
    drawStill(programs.walk, vault_);
    drawStill(programs.walk, scenery_);
}

}  // namespace sample
