#include "silhouette/host.hpp"
#include "silhouette/seeded_scenes.hpp"

namespace scrim::test {
namespace {

void checkRandomScenes(unsigned firstSeed, int seeds, Variety variety, bool es = false) {
    Host host({.width = 101, .height = 70, .es = es});
    SilhouettePass pass = host.makePass();
    checkSeededScenes(host, pass, firstSeed, seeds, variety);
}

TEST(PixelRules, TheEightValuesMatchTheReference) {
    checkRandomScenes(1, 40, Variety::EightValues);
}

TEST(PixelRules, FurtherValuesMatchTheReference) {
    checkRandomScenes(100, 30, Variety::FurtherValues);
}

TEST(PixelRules, GroupsMatchTheReference) {
    checkRandomScenes(200, 30, Variety::Groups);
}

TEST(PixelRules, TintsOccludersOverridesAndTheWatchedMatchTheReference) {
    checkRandomScenes(400, 20, Variety::Gameplay);
}

TEST(PixelRules, EveryValueMatchesTheReferenceOnEs) {
    checkRandomScenes(300, 12, Variety::Gameplay, true);
}

TEST(PixelRules, EachNarrowWidthIsExactAtEveryPlaceInATile) {
    Host host({.width = 16 * 33, .height = 48});
    SilhouettePass pass = host.makePass();
    Look look = instantLook();
    look.characterSilhouette->characters = SilhouetteCharacters::All;
    Scene scene{.level = {{0, 0, 16 * 33, 48, 5}}};
    for (int i = 0; i < 16; ++i) scene.figures.push_back({.id = 1U + i, .cards = {{i * 33, 16 + i, 1, 1, 10}}});
    for (int width = 1; width <= 9; ++width) {
        look.characterSilhouette->outlineWidth = width;
        Reference reference(host);
        reference.step(look, scene);
        host.render(pass, look, scene);
        EXPECT_TRUE(reference.matches(host.read())) << "at width " << width;
        EXPECT_GT(reference.paintedPixels(), 32 * width * width);
    }
}

TEST(PixelRules, TheWidestOutlineIsStillExact) {
    Host host({.width = 400, .height = 300});
    SilhouettePass pass = host.makePass();
    Look look = instantLook();
    look.characterSilhouette->outlineWidth = 256;
    const Scene scene{.level = {{0, 0, 40, 40, 5}}, .figures = {{.id = 1, .cards = {{20, 20, 3, 4, 10}}}}};
    Reference reference(host);
    reference.step(look, scene);
    host.render(pass, look, scene);
    EXPECT_TRUE(reference.matches(host.read()));
    EXPECT_GT(reference.paintedPixels(), 60000);
}

// By hand, so that the reference and the pass cannot share a mistake.
TEST(PixelRules, AHalfHiddenFigureIsFilledAndOutlinedOnItsHiddenSide) {
    Host host;
    SilhouettePass pass = host.makePass();
    host.render(pass, instantLook(), halfHiddenScene());
    const Picture picture = host.read();
    const auto blue = [&](int x, int y) { return std::lround(encodeSrgb(picture.at(x, y).b) * 255); };
    constexpr int fill = 0x8c, outline = 0xff, grey = 188;
    EXPECT_EQ(blue(27, 30), grey);
    EXPECT_EQ(blue(28, 30), outline);
    EXPECT_EQ(blue(29, 30), outline);
    EXPECT_EQ(blue(30, 30), fill);
    EXPECT_EQ(blue(39, 30), fill);
    EXPECT_EQ(blue(40, 30), grey) << "the outline never crosses the seen half";
    EXPECT_EQ(blue(29, 9), outline);
    EXPECT_EQ(blue(28, 9), grey) << "corners are round";
}

TEST(PixelRules, NoOutlineFallsOnATwinAtTheSameDistance) {
    Host host({.turned = false});
    SilhouettePass pass = host.makePass();
    Scene scene = halfHiddenScene();
    scene.figures.push_back({.id = 8, .cards = {{20, 10, 10, 40, 10}}});
    host.render(pass, instantLook(), scene);
    EXPECT_NEAR(host.read().at(29, 30).b, 0.5F, 1e-3F);
    scene.figures[1].cards[0].distance = 10.01F;
    host.render(pass, instantLook(), scene);
    EXPECT_EQ(host.read().at(29, 30).b, 1);
}

TEST(PixelRules, DebugViewsShowWhatThePassKnows) {
    Host host;
    SilhouettePass pass = host.makePass();
    Scene scene = halfHiddenScene();
    scene.figures[0].cards[0].distance = 10.5F;
    scene.figures.push_back({.id = 8, .cards = {{80, 50, 8, 8, 10}}});
    const auto view = [&](DebugView debugView) {
        scene.debugView = debugView;
        host.render(pass, instantLook(), scene);
        return host.read();
    };
    const Picture layers = view(DebugView::Layers);
    EXPECT_EQ(layers.at(35, 30), glm::vec4(1, 0, 0, 1));
    EXPECT_EQ(layers.at(29, 30), glm::vec4(0, 1, 0, 1));
    EXPECT_EQ(layers.at(45, 30), glm::vec4(0.5F, 0.5F, 0.5F, 1));
    const Picture hidden = view(DebugView::Hidden);
    EXPECT_GT(hidden.at(35, 30).r, 0.9F);
    EXPECT_GT(hidden.at(45, 30).b, 0.8F);
    const Picture owner = view(DebugView::Owner);
    EXPECT_EQ(owner.at(35, 30), owner.at(45, 30));
    EXPECT_NEAR(owner.at(84, 54).g, 0.2F, 1e-3F);
    EXPECT_NEAR(view(DebugView::Depth).at(35, 30).r, 0.525F, 0.01F);
    scene.figures[0].cards[0].color = {0, 1, 0};
    EXPECT_NEAR(view(DebugView::Luma).at(35, 30).r, 0.7152F, 0.005F);
}

}  // namespace
}  // namespace scrim::test
