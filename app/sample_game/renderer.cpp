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

/// Fills clip space.
Shape coveringQuad() {
    Shape shape;
    shape.quad({-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}, {});
    return shape;
}

}  // namespace

Renderer::Programs::Programs(Program::Source fragment)
    : walk({shaders::walk, shaders::meshVert}, fragment), sway({shaders::sway, shaders::meshVert}, fragment) {}

Renderer::Renderer(const Level& level)
    : scenery_(level.scenery),
      cottage_(level.cottage),
      vault_(level.vault),
      cover_(coveringQuad()),
      nameTags_{Mesh(buildNameTag(World::hero)), Mesh(buildNameTag(World::teammate))},
      shadow_({"void main() {}"}),
      lit_({shaders::litFrag}),
      twin_({scrim::twinShaderSnippet(), shaders::twinFrag}),
      flat_({shaders::walk, shaders::meshVert}, {shaders::flatFrag}),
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
    glBindFramebuffer(GL_FRAMEBUFFER, scene_->framebuffer());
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

void Renderer::drawNameTag(const Actor& player, const View& view, float size) const {
    const glm::vec3 tip = view.view * glm::vec4(player.position.x, figureHeight, player.position.y, 1);
    glBindFramebuffer(GL_FRAMEBUFFER, picture_->framebuffer());
    flat_.use();
    flat_.set("viewProjection", glm::scale(glm::translate(view.projection, tip), glm::vec3(size)));
    nameTags_[player.id].draw();
}

void Renderer::drawTwins(std::span<const Actor> actors, std::span<const std::uint32_t> codes, const View& view) const {
    twin_.set("viewProjection", view.projection * view.view);
    twin_.set("eye", view.eye);
    drawActors(twin_, actors, codes);
}

void Renderer::drawTwin(Building building, std::uint32_t code, const View& view) const {
    twin_.set("viewProjection", view.projection * view.view);
    twin_.set("eye", view.eye);
    twin_.walk.use();
    (building == Building::Cottage ? cottage_ : vault_).draw({.code = code});
}

void Renderer::drawActors(const Programs& programs, std::span<const Actor> actors,
                          std::span<const std::uint32_t> codes) const {
    for (int figure = 0; figure < figureCount; ++figure) {
        instances_.clear();
        for (std::size_t i = 0; i < actors.size(); ++i) {
            const Actor& actor = actors[i];
            const std::uint32_t code = codes.empty() ? scrim::coverCode : codes[i];
            if (actor.figure != Figure{figure} || code == scrim::noTwinCode) continue;
            instances_.push_back({{actor.position, actor.heading}, {actor.phase, actor.pace}, code});
        }
        if (instances_.empty()) continue;
        programs.of(Figure{figure}).use();
        figures_[figure]->drawAll(instances_);
    }
}

void Renderer::drawWorld(const Programs& programs, const World& world, const glm::mat4& viewProjection) const {
    programs.set("viewProjection", viewProjection);
    drawActors(programs, world.actors());
    programs.walk.use();
    for (const Mesh* mesh : {&cottage_, &vault_, &scenery_}) mesh->draw();
}

}  // namespace sample
