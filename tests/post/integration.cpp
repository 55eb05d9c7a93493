// docs/post-processing.md shows play(), and a test keeps the two alike.
#include "post/game.hpp"

namespace scrim::test {

// clang-format off
void play(Game& game, const scrim::Look& look) {
    scrim::PostProcessor post({.loadGl = getProcAddress});
    while (game.drawScene()) {
        const scrim::PostFrame frame{.color = game.framebuffer, .colorTexture = game.colorTexture,
                                     .depth = game.depthTexture, .viewport = game.viewport,
                                     .view = game.view, .projection = game.projection,
                                     .focusPoint = game.heroCentre, .output = game.output};
        post.draw(look, frame, [&] { game.drawSilhouettes(look); });
    }
}
// clang-format on

}  // namespace scrim::test
