// Holds any back end to the reference, on scenes from seeds.
#pragma once

#include "silhouette/random_scene.hpp"
#include "silhouette/reference.hpp"

namespace scrim::test {

/// Each adds to the one before.
enum class Variety { EightValues, FurtherValues, Groups, Gameplay };

/// Plays some frames in which figures wander, and returns the pixels painted in the last.
template <class AnyHost, class Pass>
int playAgainstReference(AnyHost& host, Pass& pass, const Look& look, Scene scene, Dice& dice) {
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

template <class AnyHost, class Pass>
void checkSeededScenes(AnyHost& host, Pass& pass, unsigned firstSeed, int seeds, Variety variety) {
    const bool further = variety >= Variety::FurtherValues;
    int painted = 0;
    for (unsigned seed = firstSeed; seed < firstSeed + seeds; ++seed) {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        Dice dice(seed);
        Look look;
        look.characterSilhouette = {dice.style(further),
                                    dice.oneIn(6) ? SilhouetteCharacters::ViewTarget : SilhouetteCharacters::All};
        if (variety >= Variety::Groups) {
            const SilhouetteStyle shared = dice.style(further);
            look.characterSilhouette->groups = {
                {"a", shared}, {"b", dice.oneIn(2) ? shared : dice.style(further)}, {"c", std::nullopt}};
        }
        Scene scene = dice.scene(host.options().width, host.options().height, dice.between(1, 12));
        scene.pixelRatio = std::array{1.0F, 1.0F, 0.5F, 1.5F}[dice.between(0, 3)];
        scene.strength = further && dice.oneIn(3) ? dice.share() : 1;
        if (variety == Variety::Gameplay) dice.addGameplay(scene);
        painted += playAgainstReference(host, pass, look, scene, dice);
    }
    EXPECT_GT(painted, 500 * seeds);
}

/// Two styles, with nothing brighter than white, which an 8-bit target would cut off before it blends.
inline Look twoStyleLook() {
    Look look = instantLook();
    LookCharacterSilhouette& section = *look.characterSilhouette;
    section.characters = SilhouetteCharacters::All;
    section.fillOpacity = 0.6F;
    section.fillDetail = 1;
    section.outlineOpacity = 0.7F;
    section.minHiddenShare = 0;
    SilhouetteStyle shadow = section;
    shadow.fillBlend = SilhouetteBlend::Multiply;
    shadow.occluderGap = 0;
    shadow.outlineWidth = 5;
    shadow.maxDistance = 9;
    section.groups = {{"a", shadow}, {"b", section}, {"c", section}, {"z", section}};
    return look;
}

template <class AnyHost, class Pass>
void checkTwoStyles(AnyHost& host, Pass& pass, const Scene& scene, int frames) {
    Reference reference(host);
    for (int frame = 0; frame < frames; ++frame) {
        reference.step(twoStyleLook(), scene);
        host.render(pass, twoStyleLook(), scene);
    }
    EXPECT_TRUE(reference.matches(pass.readRails()));
    EXPECT_TRUE(reference.matches(host.read()));
    EXPECT_GT(reference.paintedPixels(), 500);
    EXPECT_TRUE(host.logged.empty());
}

}  // namespace scrim::test
