// A game that takes the post effects alone, straight over its window.
#include <scrim/post.hpp>

#include "engine.hpp"

void play(Engine& engine, const char* preset) {
    const scrim::Look look = scrim::loadLook(preset);
    scrim::PostProcessor post({.loadGl = getProcAddress});
    const scrim::PostFrame frame{.viewport = {0, 0, Engine::width, Engine::height}, .projection = Engine::projection};
    while (engine.drawScene()) post.draw(look, frame);
}
