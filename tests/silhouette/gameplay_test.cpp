// What a game, rather than a look, asks of the pass. By hand, so that the reference cannot share a mistake.
#include "silhouette/host.hpp"
#include "silhouette/reference.hpp"
#include "support/allocations.hpp"

namespace scrim::test {
namespace {

class Gameplay : public testing::Test {
protected:
    Picture render() {
        host.render(pass, look, scene);
        return host.read();
    }

    Host host;
    SilhouettePass pass = host.makePass();
    Look look = instantLook();
    Scene scene = halfHiddenScene();
};

TEST_F(Gameplay, ACloakedCharacterLeavesNoTraceInTheSilhouetteBehindIt) {
    const Picture alone = render();
    scene.figures.push_back({.id = 8, .cards = {{28, 20, 8, 8, 7}}, .opacity = 0});
    for (const bool selected : {false, true}) {
        scene.figures[1].silhouette = selected;
        EXPECT_EQ(render().pixels, alone.pixels);
        EXPECT_EQ(host.twins.size(), 1U);
    }
}

TEST_F(Gameplay, AnOutlinedHouseGoesOnHidingTheHero) {
    const SilhouetteStyle hover{.fillColor = {255, 0, 0},
                                .outlineColor = {0, 255, 0},
                                .fillWhere = SilhouetteWhere::Everywhere,
                                .outlineWhere = SilhouetteWhere::Everywhere};
    look.characterSilhouette->groups = {{"hover", hover}};
    look.characterSilhouette->fillColor = {0, 0, 255};
    look.characterSilhouette->fillOpacity = 0.5F;
    scene.level.clear();
    scene.figures.push_back({.id = 8, .cards = {{4, 4, 36, 56, 5}}, .group = "hover", .occluder = true});
    scene.figures.push_back({.id = 9, .cards = {{10, 20, 8, 8, 12}}});
    const Picture picture = render();
    EXPECT_EQ(pass.readRails().at(0).hiddenPixels, 400U);
    EXPECT_EQ(picture.at(3, 30), glm::vec4(0, 1, 0, 1)) << "the house's outline";
    EXPECT_EQ(picture.at(35, 30), glm::vec4(0.5F, 0, 0.5F, 1)) << "the hero's fill over the house's";
    for (int x = 6; x < 22; ++x) EXPECT_EQ(picture.at(x, 24), glm::vec4(1, 0, 0, 1)) << "the lurker stays unseen";
}

TEST_F(Gameplay, ATintMultipliesFillAndOutline) {
    look.characterSilhouette->fillColor = {255, 255, 0};
    scene.figures[0].tint = {0.5F, 2, 0.25F};
    const Picture picture = render();
    EXPECT_EQ(picture.at(35, 30), glm::vec4(0.5F, 2, 0, 1));
    EXPECT_EQ(picture.at(29, 30), glm::vec4(0.5F, 2, 0.25F, 1));
}

TEST_F(Gameplay, AnOverrideInTheListComesFirstAndIsNotRemembered) {
    pass.setCharacterSilhouette(7, false);
    scene.figures[0].silhouette = true;
    render();
    EXPECT_EQ(pass.readRails().size(), 1U);
    scene.figures[0].silhouette.reset();
    render();
    EXPECT_TRUE(pass.readRails().empty());
}

TEST_F(Gameplay, TheCodesOfAnInstancedCrowdDrawWhatTheListDoes) {
    look.characterSilhouette->characters = SilhouetteCharacters::All;
    scene.figures.push_back({.id = 8, .cards = {{28, 20, 8, 8, 7}}, .opacity = 0});
    scene.figures.push_back({.id = 9, .cards = {{32, 40, 8, 8, 7}}, .silhouette = false});
    scene.figures.push_back({.id = 10, .cards = {{5, 5, 8, 8, 7}}});
    scene.figures.push_back({.id = 11, .cards = {{25, 5, 12, 12, 6}}, .silhouette = true, .occluder = true});
    const Picture listed = render();
    host.drawScene(scene);
    int rounds = 0;
    for (Twins twins = pass.begin(look, host.frameOf(scene)); !twins.empty(); twins = pass.finish(), ++rounds) {
        ASSERT_EQ(twins.codes.size(), scene.figures.size());
        for (std::size_t index = 0; index < twins.codes.size(); ++index)
            host.drawTwin(scene, {.index = index, .code = twins.codes[index]});
    }
    EXPECT_EQ(rounds, 2);
    EXPECT_EQ(host.read().pixels, listed.pixels);
}

TEST_F(Gameplay, RecentRailsAreAtMostThreeFramesOldAndAllocateNothing) {
    for (int i = 1; i < 70; ++i)
        scene.figures.push_back({.id = 1000U - i, .cards = {{i, 60, 1, 1, 9}}, .watched = true});
    EXPECT_TRUE(pass.recentRails().empty());
    for (int frame = 0; frame < 12; ++frame) {
        scene.level[0].width = 31 + frame;
        render();
        if (frame < 4) continue;
        const long before = allocationCount();
        const std::optional<Rail> hero = pass.recentRail(7);
        EXPECT_EQ(allocationCount(), before);
        ASSERT_TRUE(hero);
        EXPECT_GE(hero->hiddenPixels, 40U * (frame - 2));
        EXPECT_LE(hero->hiddenPixels, 40U * (frame + 1));
        EXPECT_EQ(pass.recentRail(999)->hiddenShare(), 1);
        EXPECT_EQ(pass.recentRail(931)->drawnPixels, 1U);
        EXPECT_EQ(pass.recentRail(931)->hiddenShare(), 0);
    }
    scene.figures.clear();
    for (int frame = 0; frame < 4; ++frame) render();
    EXPECT_TRUE(pass.recentRails().empty());
}

}  // namespace
}  // namespace scrim::test
