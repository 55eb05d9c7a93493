#include "game.hpp"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace sample {
namespace {

/// A fixed camera, which cannot move in past a roof.
View viewOf(std::uint64_t player, glm::vec2 focus, glm::ivec4 area) {
    const glm::vec3 target{focus.x, 1, focus.y};
    const glm::vec3 eye = target + glm::vec3(21 * std::sin(World::cameraYaw), 14, 21 * std::cos(World::cameraYaw));
    const float aspect = static_cast<float>(area.z) / static_cast<float>(area.w);
    return {player, area, eye, glm::lookAt(eye, target, {0, 1, 0}),
            glm::perspective(glm::radians(26.0F), aspect, 5.0F, 80.0F)};
}

scrim::PostProcessor makePost(GLADloadfunc loadGl, const scrim::Log& log) {
    return scrim::PostProcessor({.loadGl = loadGl, .mode = scrim::Mode::Deployed, .log = log});
}

scrim::PostFrame postFrameOf(const Renderer& renderer, const View& view, glm::vec2 player, float pixelRatio) {
    return {.color = renderer.scene().framebuffer(),
            .colorTexture = renderer.scene().color(),
            .depth = renderer.scene().depth(),
            .viewport = {view.area.x, view.area.y, view.area.z, view.area.w},
            .view = &view.view[0].x,
            .projection = &view.projection[0].x,
            .pixelRatio = pixelRatio,
            .focusPoint = std::array{player.x, figureHeight / 2, player.y},
            .output = renderer.picture().framebuffer(),
            .targetsUnchanged = true};
}

}  // namespace

Game::Game(const Level& level, GLADloadfunc loadGl, const scrim::Log& log)
    : world_(level.obstacles),
      looks_(log),
      renderer_(level),
      silhouettes_{Silhouettes(loadGl, log), Silhouettes(loadGl, log)},
      post_{makePost(loadGl, log), makePost(loadGl, log)},
      cameraFocus_{world_.actors()[World::hero].position, world_.actors()[World::teammate].position} {}

void Game::frame(const Input& input, float seconds, glm::ivec2 size, float pixelRatio) {
    constexpr int divider = 4;  // Pixels between the halves of a split screen.
    constexpr float tagSeconds = 0.15F;
    world_.update(input, seconds);
    looks_.update(seconds);
    for (const std::uint64_t player : {World::hero, World::teammate}) {
        cameraFocus_[player] +=
            (world_.actors()[player].position - cameraFocus_[player]) * (1 - std::exp(-5 * seconds));
    }
    const int width = splitScreen_ ? (size.x - divider) / 2 : size.x;
    if (width <= 0 || size.y <= 0) return;

    const auto drawView = [&](std::uint64_t player, int left) {
        const View view = viewOf(player, cameraFocus_[player], {left, 0, width, size.y});
        renderer_.drawScene(world_, looks_.current(), view);
        Silhouettes& silhouettes = silhouettes_[player];
        const auto drawSilhouettes = [&] { silhouettes.draw(renderer_, world_, looks_, view, pixelRatio, seconds); };
        const scrim::PostFrame frame = postFrameOf(renderer_, view, world_.actors()[player].position, pixelRatio);
        if (looks_.current().postProcessing) {
            post_[player].draw(looks_.current(), frame, drawSilhouettes);
        } else {
            // Such a look leaves the silhouettes to the game.
            drawSilhouettes();
            post_[player].draw(looks_.current(), frame);
        }

        const Actor& partner = world_.actors()[World::partnerOf(player)];
        float& tagSize = partnerTagSize_[player];
        tagSize = std::clamp(tagSize + (silhouettes.hiddenShare(partner.id) > 0.5F ? seconds : -seconds) / tagSeconds,
                             0.0F, 1.0F);
        if (tagSize > 0) renderer_.drawNameTag(partner, view, tagSize);
    };
    renderer_.beginFrame(world_, looks_.current(), size);
    drawView(World::hero, 0);
    if (splitScreen_) drawView(World::teammate, size.x - width);
    renderer_.present(looks_.current());
}

}  // namespace sample
