// Who is selected, and when their rails flip.
#include <cmath>
#include <limits>

#include "silhouette/host.hpp"
#include "silhouette/rail.hpp"
#include "silhouette/random_scene.hpp"
#include "silhouette/reference.hpp"

namespace scrim::test {
namespace {

/// A post of 100 pixels, of which the lowest `hidden` are behind a wall.
Scene postScene(int hidden, float deltaSeconds = 1 / 60.0F) {
    Scene scene{.figures = {{.id = 1, .cards = {{10, 10, 1, 100, 10}}}}, .deltaSeconds = deltaSeconds};
    scene.level = {{0, 0, 30, 10 + hidden, 5}};
    return scene;
}

/// Two-pixel figures in rows of 64, all behind a wall.
Scene crowdScene(int count) {
    Scene scene{.level = {{0, 0, 256, 256, 5}}};
    for (int i = 0; i < count; ++i)
        scene.figures.push_back({.id = 1U + i, .cards = {{i % 64 * 4, i / 64 * 4, 2, 1, 10}}});
    return scene;
}

std::vector<CharacterId> idsOf(const std::vector<Rail>& rails) {
    std::vector<CharacterId> ids(rails.size());
    std::transform(rails.begin(), rails.end(), ids.begin(), [](const Rail& rail) { return rail.id; });
    return ids;
}

class Rails : public testing::Test {
protected:
    Rail step(const Scene& scene) {
        host.render(pass, look, scene);
        return pass.readRails().at(0);
    }

    std::vector<CharacterId> selectedIn(const Scene& scene) {
        host.render(pass, look, scene);
        return idsOf(pass.readRails());
    }

    using Ids = std::vector<CharacterId>;
    Host host{{.width = 256, .height = 256, .orthographic = true, .turned = false}};
    SilhouettePass pass = host.makePass({.capacity = 3});
    Look look = instantLook();
    LookCharacterSilhouette& section = *look.characterSilhouette;
};

TEST_F(Rails, TheNinthFrameAfterTheFirstFlips) {
    section = defaultCharacterSilhouette;
    for (int frame = 0; frame < 9; ++frame) EXPECT_FALSE(step(postScene(30)).shown) << frame;
    EXPECT_TRUE(step(postScene(30)).shown);
    for (int frame = 0; frame < 8; ++frame) EXPECT_TRUE(step(postScene(0)).shown) << frame;
    EXPECT_FALSE(step(postScene(30)).heldSeconds) << "the time restarts when the condition fails";
    for (int frame = 0; frame < 9; ++frame) EXPECT_TRUE(step(postScene(0)).shown) << frame;
    EXPECT_FALSE(step(postScene(0)).shown);
}

TEST_F(Rails, EveryWholePercentIsExactAtBothThresholds) {
    for (int percent = 1; percent <= 100; ++percent) {
        SCOPED_TRACE(percent);
        section.minHiddenShare = percent / 100.0F;
        const int holds = percent == 100 ? 100 : std::max(percent - 5, (percent + 1) / 2);
        EXPECT_FALSE(step(postScene(percent - 1)).shown);
        EXPECT_TRUE(step(postScene(percent)).shown);
        EXPECT_TRUE(step(postScene(holds)).shown);
        EXPECT_FALSE(step(postScene(holds - 1)).shown);
    }
}

TEST_F(Rails, PausedNegativeAndNanStepsCountAsNoTime) {
    section.holdSeconds = 5;
    for (const float seconds : {1e9F, 0.0F, -1.0F, std::nanf(""), -std::numeric_limits<float>::infinity()}) {
        EXPECT_EQ(step(postScene(50, seconds)).heldSeconds, 0.0F);
    }
    EXPECT_TRUE(step(postScene(50, 1e30F)).shown);
    EXPECT_TRUE(step(postScene(0, std::numeric_limits<float>::infinity())).shown);
    EXPECT_FALSE(step(postScene(0, std::numeric_limits<float>::infinity())).shown);
}

TEST_F(Rails, TheShadersStepIsTheCores) {
    Dice dice(3);
    Rail expected;
    int flips = 0;
    for (int frame = 0; frame < 300; ++frame) {
        if (frame % 30 == 0) static_cast<SilhouetteStyle&>(section) = dice.style(true);
        section.occluderGap = 0.25F;
        const int hidden = frame / 5 % 2 == 0 ? dice.between(0, 12) : dice.between(30, 100);
        const float seconds = dice.between(0, 12) / 97.0F;
        const Rail got = step(postScene(hidden, seconds));
        flips += got.shown != expected.shown ? 1 : 0;
        expected.drawnPixels = 100;
        expected.hiddenPixels = hidden;
        expected = silhouette::stepRail(silhouette::railRuleOf(section), expected, seconds);
        ASSERT_EQ(got.shown, expected.shown) << frame;
        ASSERT_NEAR(got.heldSeconds.value_or(-1), expected.heldSeconds.value_or(-1), 1e-6F) << frame;
        if (section.fadeSeconds > 0) {
            ASSERT_NEAR(got.fade, expected.fade, 1e-5F) << frame;
        }
    }
    EXPECT_GT(flips, 15);
}

TEST_F(Rails, WithoutACapacityThePassGrowsAndKeepsItsRails) {
    section.characters = SilhouetteCharacters::All;
    section.holdSeconds = 2.5F;
    pass = host.makePass();
    Reference reference(host);
    for (const int count : {20, 33, 70, 300, 4096, 5}) {
        reference.step(look, crowdScene(count));
        host.render(pass, look, crowdScene(count));
        EXPECT_TRUE(reference.matches(pass.readRails())) << count;
        EXPECT_TRUE(reference.matches(host.read())) << count;
    }
    EXPECT_TRUE(pass.readRails().at(0).shown);
    EXPECT_TRUE(host.logged.empty());
}

TEST_F(Rails, FadeRampsFromTheFlip) {
    section.fadeSeconds = 1;
    EXPECT_EQ(step(postScene(50, 0.25F)).fade, 0);
    EXPECT_FLOAT_EQ(step(postScene(50, 0.25F)).fade, 0.25F);
    EXPECT_FLOAT_EQ(step(postScene(5, 0.5F)).fade, 0.75F);
    const Rail fading = step(postScene(5, 0.25F));
    EXPECT_FALSE(fading.shown);
    EXPECT_FLOAT_EQ(fading.fade, 0.5F);
    EXPECT_NEAR(host.read().at(11, 12).r, 0.75F, 0.002F) << "half of a white outline over grey";
}

TEST_F(Rails, StepOffScreenAndAtZeroSize) {
    for (const bool minimised : {false, true}) {
        ASSERT_TRUE(step(postScene(50)).shown);
        Scene scene = postScene(50);
        if (!minimised) scene.figures[0].cards[0].left = 1000;
        Frame frame = host.frameOf(scene);
        if (minimised) {
            frame.viewport = {};
            frame.projection.elements[0] = std::nanf("");
        }
        host.drawPass(pass, look, scene, frame);
        EXPECT_TRUE(host.twins.empty());
        EXPECT_FALSE(pass.readRails().at(0).shown);
        EXPECT_EQ(pass.readRails().at(0).drawnPixels, 0U);
    }
}

TEST_F(Rails, RestoredRailsCarryOn) {
    section.holdSeconds = 1;
    section.fadeSeconds = 2;
    const std::array saved{Rail{.id = 9}, Rail{.id = 1, .shown = true, .heldSeconds = 0.5F, .fade = 0.25F}};
    pass.restoreRails(saved);
    const Rail rail = step(postScene(0, 0.25F));
    EXPECT_TRUE(rail.shown);
    EXPECT_FLOAT_EQ(*rail.heldSeconds, 0.75F);
    EXPECT_FLOAT_EQ(rail.fade, 0.375F);
    pass.restoreRails({});
    EXPECT_FALSE(step(postScene(50)).shown);
}

TEST_F(Rails, OverridesComeBeforeGroupsAndGroupsBeforeCharacters) {
    Scene scene = crowdScene(4);
    scene.figures[2].group = "Ally";
    scene.figures[3].group = "spy";
    EXPECT_EQ(selectedIn(scene), Ids{1});
    section.groups = {{"ally", SilhouetteStyle{}}, {"spy", std::nullopt}};
    EXPECT_EQ(selectedIn(scene), (Ids{1, 3}));
    section.characters = SilhouetteCharacters::All;
    EXPECT_EQ(selectedIn(scene), (Ids{1, 2, 3}));
    pass.setCharacterSilhouette(1, false);
    pass.setCharacterSilhouette(4, true);
    EXPECT_EQ(selectedIn(scene), (Ids{2, 3, 4}));
    pass.setCharacterSilhouette(4, std::nullopt);
    EXPECT_EQ(selectedIn(scene), (Ids{2, 3}));
    pass.setCharacterSilhouette(1, true);
    look.characterSilhouette.reset();
    EXPECT_EQ(selectedIn(scene), Ids{});
}

TEST_F(Rails, ACharacterThatLeavesIsForgotten) {
    section.holdSeconds = 1.5F;
    pass.setCharacterSilhouette(2, true);
    step(crowdScene(1));
    step(crowdScene(2));
    ASSERT_TRUE(step(crowdScene(2)).shown);
    ASSERT_EQ(idsOf(pass.readRails()), (Ids{1, 2})) << "an override waits for its character";

    host.drawScene(crowdScene(0));
    const Picture bare = host.read();
    EXPECT_EQ(selectedIn(crowdScene(0)), Ids{});
    EXPECT_EQ(host.read().pixels, bare.pixels);
    EXPECT_FALSE(step(crowdScene(2)).shown);
    EXPECT_EQ(idsOf(pass.readRails()), Ids{1});
}

TEST_F(Rails, AnOverrideSetJustBeforeLeavingIsForgottenToo) {
    for (const int times : {1, 2}) {
        for (int i = 0; i < times; ++i) {
            step(crowdScene(2));
            pass.setCharacterSilhouette(2, true);
        }
        step(crowdScene(1));
        EXPECT_EQ(selectedIn(crowdScene(2)), Ids{1});
    }
}

TEST_F(Rails, ABlendKeepsTheViewTargetAndFadesItsGroupIn) {
    Scene scene = crowdScene(2);
    scene.figures[0].group = scene.figures[1].group = "ally";
    section.holdSeconds = section.outlineOpacity = 0;
    section.fillColor = {255, 255, 255};
    const Look from = look;
    section.groups = {{"ally", section}};
    host.render(pass, blendLooks(from, look, 0.25F), scene);
    EXPECT_NEAR(host.read().at(0, 0).r, 1, 0.002F);
    EXPECT_NEAR(host.read().at(4, 0).r, 0.625F, 0.002F) << "a quarter of the way from the grey wall";

    section.groups = {{"ally", std::nullopt}};
    host.render(pass, blendLooks(from, look, 0.25F), scene);
    EXPECT_NEAR(host.read().at(0, 0).r, 0.875F, 0.002F);
    EXPECT_EQ(idsOf(pass.readRails()), Ids{1});
}

TEST_F(Rails, WhoTakesOverASlotStartsOff) {
    section.holdSeconds = 0.5F;
    Scene scene = crowdScene(1);
    step(scene);
    ASSERT_TRUE(step(scene).shown);
    scene.figures[0].id = 2;
    EXPECT_FALSE(step(scene).shown);
}

TEST_F(Rails, PastTheCapacityTheSameOnesAreDroppedButNeverTheViewTarget) {
    section.characters = SilhouetteCharacters::All;
    Scene scene = crowdScene(6);
    EXPECT_EQ(selectedIn(scene), (Ids{1, 2, 3}));
    std::reverse(scene.figures.begin() + 1, scene.figures.end());
    EXPECT_EQ(selectedIn(scene), (Ids{1, 3, 2}));
    std::swap(scene.figures[0], scene.figures[1]);
    EXPECT_EQ(selectedIn(scene), (Ids{6, 1, 3}));
    EXPECT_EQ(selectedIn(scene), (Ids{6, 1, 3}));
    ASSERT_EQ(host.logged.size(), 1U);
    EXPECT_EQ(host.logged[0].code, "too-many-characters");
}

TEST_F(Rails, ARepeatedIdIsReported) {
    Scene scene = crowdScene(2);
    scene.figures[1].id = 1;
    EXPECT_EQ(selectedIn(scene), Ids{1});
    EXPECT_EQ(selectedIn(scene), Ids{1});
    ASSERT_EQ(host.logged.size(), 1U);
    EXPECT_EQ(host.logged[0].code, "repeated-id");
}

TEST_F(Rails, CrowdsUpToTheLimitAreToldApartInBoundedMemory) {
    section.characters = SilhouetteCharacters::All;
    section.outlineWidth = 1;
    for (const int count : {1, 32, 255, 4096}) {
        SCOPED_TRACE(count);
        pass = host.makePass({.capacity = count});
        Scene scene = crowdScene(count);
        scene.level[0].form = Form::Slats;
        Reference reference(host);
        reference.step(look, scene);
        host.render(pass, look, scene);
        EXPECT_TRUE(reference.matches(pass.readRails()));
        EXPECT_TRUE(reference.matches(host.read()));
        EXPECT_LE(pass.gpuBytes(), 20U * 256 * 256 + 2200U * count);
    }
    EXPECT_TRUE(host.logged.empty());
}

}  // namespace
}  // namespace scrim::test
