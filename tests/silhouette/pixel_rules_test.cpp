#include "silhouette/random_scene.hpp"
#include "silhouette/reference.hpp"

namespace scrim::test {
namespace {

/// Plays some frames in which figures wander, and returns the pixels painted in the last.
int playAgainstReference(Host& host, SilhouettePass& pass, const Look& look, Scene scene, Dice& dice) {
    Reference reference(host);
    pass.restoreRails({});
    scene.deltaSeconds = 0.1F;
    for (int frame = 0; frame < 6; ++frame) {
        for (Card& card : scene.figures[dice.between(0, static_cast<int>(scene.figures.size()) - 1)].cards)
            card.left += 17;
        host.render(pass, look, scene);
        reference.step(look, scene);
        EXPECT_TRUE(reference.matches(pass.readRails())) << "in frame " << frame;
    }
    EXPECT_TRUE(reference.matches(host.read()));
    return reference.paintedPixels();
}

void checkRandomScenes(unsigned firstSeed, int seeds, bool further, bool groups, bool es = false) {
    Host host({.width = 101, .height = 70, .es = es});
    SilhouettePass pass = host.makePass();
    int painted = 0;
    for (unsigned seed = firstSeed; seed < firstSeed + seeds; ++seed) {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        Dice dice(seed);
        Look look;
        look.characterSilhouette = {dice.style(further),
                                    dice.oneIn(6) ? SilhouetteCharacters::ViewTarget : SilhouetteCharacters::All};
        if (groups) {
            const SilhouetteStyle shared = dice.style(further);
            look.characterSilhouette->groups = {
                {"a", shared}, {"b", dice.oneIn(2) ? shared : dice.style(further)}, {"c", std::nullopt}};
        }
        Scene scene = dice.scene(101, 70, dice.between(1, 12));
        scene.pixelRatio = std::array{1.0F, 1.0F, 0.5F, 1.5F}[dice.between(0, 3)];
        scene.strength = further && dice.oneIn(3) ? dice.share() : 1;
        painted += playAgainstReference(host, pass, look, scene, dice);
    }
    EXPECT_GT(painted, 500 * seeds);
}

TEST(PixelRules, TheEightValuesMatchTheReference) {
    checkRandomScenes(1, 40, false, false);
}

TEST(PixelRules, FurtherValuesMatchTheReference) {
    checkRandomScenes(100, 30, true, false);
}

TEST(PixelRules, GroupsMatchTheReference) {
    checkRandomScenes(200, 30, true, true);
}

TEST(PixelRules, EveryValueMatchesTheReferenceOnEs) {
    checkRandomScenes(300, 12, true, true, true);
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
