// What is particular to how the effects are drawn. tests/render has what each one does to a picture.
#include <limits>

#include "post/game.hpp"

namespace scrim::test {
namespace {

TEST(PostEffects, SilhouettesComeAfterTheBlurAndBeforeTheGrade) {
    Game game;
    Look look{.depthOfField = {{.followViewTarget = false, .focusDistance = 1, .focusRange = 0, .focusFalloff = 1}},
              .grade = {.exposure = -1}};
    look.characterSilhouette.emplace().fillColor = {188, 99, 0};
    game.framesLeft = 2;
    play(game, look);
    const Pixels pixels = game.read();
    for (int x = 42; x < 50; ++x) EXPECT_EQ(pixels.at(x, 24), glm::ivec3(137, 71, 0));
    EXPECT_NE(pixels.at(17, 45), pixels.at(2, 60)) << "the wall's edge is blurred";
}

TEST(PostEffects, TiltShiftLeavesItsBandExactAndBlursEvenlyOutsideIt) {
    Game game({.viewport = {0, 0, 33, 201}});
    game.cards = {{{0, 0, 33, 201}, 50, glm::vec3(0)}, {{16, 0, 17, 201}, 20, glm::vec3(1)}};
    const Pixels sharp = game.render({});
    for (const float radius : {3.0F, 12.0F}) {
        const Pixels pixels = game.render({.depthOfField = {{.mode = FocusMode::TiltShift, .blurRadius = radius}}});
        for (int y = 71; y < 130; ++y) EXPECT_EQ(pixels.at(15, y), sharp.at(15, y));
        // A row that read what no step had drawn would break this.
        for (int y = 101; y < 201; ++y) {
            EXPECT_GE(pixels.at(15, y).r + 4, pixels.at(15, y - 1).r) << y;
            EXPECT_NEAR(pixels.at(15, y).r, pixels.at(15, 200 - y).r, 4) << y;
            EXPECT_EQ(pixels.at(32, y).r, 255) << y;
        }
        EXPECT_GT(pixels.at(15, 200).r, 130);
    }
}

TEST(PostEffects, WithoutAFocusPointInFrontTheLooksOwnDistanceIsSharp) {
    Game game({.perspective = true});
    PostProcessor post({.loadGl = getProcAddress});
    Look look = richLook();
    look.depthOfField->focusDistance = 40;
    Look fixed = look;
    fixed.depthOfField->followViewTarget = false;
    PostFrame frame = game.frame();
    const Pixels expected = game.render(post, fixed, frame);
    EXPECT_GT(game.render(post, look, frame).differenceFrom(expected), 30);
    for (const auto& point : {std::optional<std::array<float, 3>>(), {{0, 0, 5}}}) {
        frame.focusPoint = point;
        EXPECT_EQ(game.render(post, look, frame).differenceFrom(expected), 0);
    }
}

TEST(PostEffects, BloomStaysTheSameWhereItStartsToBeDrawnSmaller) {
    const auto haloOf = [](int side) {
        Game game({.viewport = {0, 0, side, side}});
        game.cards = {{{0, 0, side, side}, 50, glm::vec3(0)}, {{490, 490, 20, 20}, 20, glm::vec3(4)}};
        const Pixels pixels = game.render({.bloom = LookBloom{}});
        return std::array{pixels.at(516, 500).r, pixels.at(530, 500).r, pixels.at(550, 500).r};
    };
    const auto half = haloOf(999), quarter = haloOf(1000);
    EXPECT_GT(half[2], 5);
    for (std::size_t i = 0; i < half.size(); ++i) EXPECT_NEAR(quarter[i], half[i], 6);
}

TEST(PostEffects, APixelThatIsNotANumberSpreadsNowhere) {
    Game game;
    const Pixels clean = game.render(richLook());
    game.cards.push_back({{60, 8, 1, 1}, 30, glm::vec3(std::numeric_limits<float>::quiet_NaN())});
    const Pixels pixels = game.render(richLook());
    EXPECT_NEAR(pixels.at(70, 8).b, clean.at(70, 8).b, 2);
    EXPECT_NEAR(pixels.at(80, 48).b, clean.at(80, 48).b, 2);
}

}  // namespace
}  // namespace scrim::test
