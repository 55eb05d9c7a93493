// What an artist sees is what ships.
#include <glm/gtc/color_space.hpp>
#include <sstream>

#include "model/image.hpp"
#include "post/game.hpp"
#include "support/run_scrim.hpp"

namespace scrim::test {
namespace {

/// The game's cards as sprites of one texel.
void writeStageOf(const Game& game, const ScratchFolder& folder) {
    std::ostringstream stage;
    stage << R"({"camera": {"projection": "orthographic", "height": 4, "position": [0, 0, 0], "target": [0, 0, -20]},
                 "look": "look.json", "level": [)";
    for (std::size_t index = 0; index < game.cards.size(); ++index) {
        const Card& card = game.cards[index];
        const glm::u8vec3 color(glm::round(glm::convertLinearToSRGB(card.light) * 255.0F));
        const std::string image = std::to_string(index) + ".png";
        folder.write(image, model::encodePng({1, 1, {color.r, color.g, color.b, 255}}));
        const glm::vec2 foot(card.box.x + (card.box.width - game.viewport.width) / 2,
                             card.box.y - game.viewport.height / 2);
        if (index > 0) stage << (index + 1 == game.cards.size() ? R"(], "characters": [)" : ",");
        stage << R"({"sprite": {"image": ")" << image << R"(", "pixelsPerMetre": )"
              << Game::pixelsPerMetre / static_cast<float>(card.box.width) << R"(}, "position": [)"
              << foot.x / Game::pixelsPerMetre << ',' << foot.y / Game::pixelsPerMetre << ',' << -card.distance << "]}";
    }
    folder.write("stage.json", stage.str() + "]}");
}

Pixels renderWithScrim(const ScratchFolder& folder) {
    const Outcome outcome = runScrim(
        folder, {"render", "stage.json", "--size", "96x64", "--time", "1", "--fps", "2", "--out", "frame.png"});
    EXPECT_EQ(outcome.exitCode, 0) << outcome.errors;
    const model::Image image = model::loadImage(folder.path() / "frame.png");
    Pixels pixels{image.width};
    const std::ptrdiff_t row = std::ptrdiff_t{4} * image.width;
    for (auto end = image.pixels.end(); end != image.pixels.begin(); end -= row)
        pixels.bytes.insert(pixels.bytes.end(), end - row, end);
    return pixels;
}

TEST(PostTools, AGameWithItsOwnRendererMatchesScrimRender) {
    for (const FocusMode focus : {FocusMode::Distance, FocusMode::TiltShift}) {
        Game game;
        Look look = richLook(focus);
        look.characterSilhouette.emplace().outlineIntensity = 3;
        const ScratchFolder folder;
        writeStageOf(game, folder);
        folder.write("look.json", exportLook(look));
        const Pixels withoutSilhouette = game.render(look);
        const Pixels plain = game.render({});

        game.framesLeft = 3;
        play(game, loadLook(folder.path() / "look.json"));
        EXPECT_LE(game.read().differenceFrom(renderWithScrim(folder)), 2);
        EXPECT_GT(game.read().differenceFrom(withoutSilhouette), 50);
        EXPECT_GT(withoutSilhouette.differenceFrom(plain), 50);
    }
}

}  // namespace
}  // namespace scrim::test
