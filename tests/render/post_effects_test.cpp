// The silhouette's place among the post effects, and what each of them does.
#include <cmath>

#include "render/studio.hpp"

namespace scrim::test {
namespace {

using render::Quality;
using PostEffectsTest = Studio;

constexpr Quality qualities[] = {Quality::Minimum, Quality::Low, Quality::Medium, Quality::High};
constexpr Color defaultFill{0x3d, 0x4a, 0x8c};
constexpr int heroPixels = 16 * 24;

/// All of the frame is out of focus.
constexpr LookDepthOfField blurEverything{
    .blurRadius = 8, .followViewTarget = false, .focusDistance = 1, .focusRange = 0, .focusFalloff = 1};

TEST_F(PostEffectsTest, NeutralKeepsAnUnlitColourAtEveryQuality) {
    addLevel(card({8, 8, 40, 40}, 0, unlit(heroColor)));
    for (const Quality quality : qualities) {
        settings.quality = quality;
        EXPECT_EQ(draw().count(heroColor), 32 * 32);
    }
}

TEST_F(PostEffectsTest, SilhouetteIsSharpInsideTheBlur) {
    addHiddenHero();
    const Picture sharp = draw();
    ASSERT_EQ(sharp.count(defaultFill), heroPixels);

    const LookDepthOfField band{.mode = FocusMode::TiltShift,
                                .blurRadius = 8,
                                .followViewTarget = false,
                                .bandCenter = 0,
                                .bandHeight = 0,
                                .bandFalloff = 0.05F};
    for (const LookDepthOfField& lens : {blurEverything, band}) {
        look.depthOfField = lens;
        const Picture blurred = draw();
        EXPECT_FALSE(near(blurred.at(16, 32), wallColor, 5)) << "the wall's edge is blurred";
        EXPECT_EQ(blurred.where(defaultFill), sharp.where(defaultFill));
        EXPECT_EQ(blurred.where(white), sharp.where(white));
        EXPECT_TRUE(near(blurred.at(37, 32), wallColor)) << "nothing of the outline bleeds out";
    }
}

TEST_F(PostEffectsTest, DepthOfFieldKeepsTheViewTargetSharp) {
    addLevel(card({-8, -8, 104, 72}, -30, unlit(black)));
    addLevel(card({4, 8, 20, 56}, -29, unlit(white)));
    addCharacter(card({60, 20, 76, 44}, 0, unlit(heroColor)));
    look.depthOfField.emplace();
    const Picture picture = draw();
    EXPECT_EQ(picture.count(heroColor), heroPixels);
    EXPECT_GT(picture.at(21, 32).red, 60) << "the far card spreads past its edge";
}

TEST_F(PostEffectsTest, SilhouetteIsUntouchedByFogAndLight) {
    addLevel(card({16, 8, 80, 56}, 5, matt(wallColor)));
    addCharacter(card({40, 20, 56, 44}, 0, matt(heroColor)));
    silhouette().fillDetail = 1;
    const Picture day = draw();

    look.lighting = {.sunColor = {255, 0, 0}, .sunIntensity = 0.1F, .skyIntensity = 0};
    look.fog = {.color = {0, 80, 0}, .density = 0.2F, .start = 0};
    const Picture night = draw();
    EXPECT_FALSE(near(night.at(20, 32), day.at(20, 32), 30));
    EXPECT_EQ(night.count(day.at(48, 32)), heroPixels);
    EXPECT_EQ(night.where(white), day.where(white));
}

TEST_F(PostEffectsTest, SilhouetteIsShiftedByTheGrade) {
    addHiddenHero();
    silhouette().fillColor = {188, 99, 0};  // 0.5, 0.125 and 0 in linear light.
    look.grade = {.exposure = -1};
    EXPECT_TRUE(near(draw().at(48, 32), {137, 71, 0}));
    look.grade = {.saturation = 0};
    EXPECT_TRUE(near(draw().at(48, 32), {122, 122, 122}));
    look.grade = {.temperature = 1};
    const Color warm = draw().at(38, 32);
    EXPECT_GT(warm.red, warm.blue + 20) << "the white outline";
    look.grade = {.tint = 1};
    const Color magenta = draw().at(38, 32);
    EXPECT_GT(magenta.blue, magenta.green + 5);
}

TEST_F(PostEffectsTest, EachWheelColoursItsOwnTonesAlone) {
    addHiddenHero();
    const auto tones = [&](const LookGrade& grade, const std::array<Color, 3>& expected) {
        look.grade = grade;
        const std::array<std::uint8_t, 3> greys{0, 128, 255};
        for (std::size_t tone = 0; tone < greys.size(); ++tone) {
            silhouette().fillColor = {greys[tone], greys[tone], greys[tone]};
            EXPECT_TRUE(near(draw().at(48, 32), expected[tone])) << tone;
        }
    };
    tones({.shadowsHue = 240, .shadowsAmount = 1}, {{{0, 0, 71}, {128, 128, 128}, {255, 255, 255}}});
    tones({.midtonesAmount = 1}, {{{0, 0, 0}, {188, 112, 112}, {255, 255, 255}}});
    tones({.highlightsHue = 60, .highlightsAmount = 0.5F}, {{{0, 0, 0}, {128, 128, 128}, {255, 255, 220}}});
    tones({.shadowsBrightness = 1, .midtonesBrightness = -0.5F, .highlightsBrightness = -1},
          {{{41, 41, 41}, {108, 108, 108}, {214, 214, 214}}});
}

TEST_F(PostEffectsTest, FinalColorPredictsThePicture) {
    addHiddenHero();
    silhouette().outlineColor = {255, 160, 40};
    silhouette().outlineIntensity = 4;
    look.grade = {.exposure = 0.5F, .contrast = 1.2F, .saturation = 0.8F, .temperature = -0.4F, .tint = 0.3F};
    look.grade.shadowsHue = 200;
    look.grade.shadowsAmount = look.grade.midtonesBrightness = look.grade.highlightsAmount = 0.4F;
    std::vector<Color> outlines;
    for (const ToneMapping method : {ToneMapping::None, ToneMapping::PbrNeutral, ToneMapping::Aces, ToneMapping::Agx}) {
        look.toneMapping = method;
        const auto predicted = [&](Color color, float gain) {
            return render::encodeColor(render::finalColor(look, render::linearColor(color) * gain));
        };
        const Picture picture = draw();
        EXPECT_TRUE(near(picture.at(48, 32), predicted(defaultFill, 1)));
        EXPECT_TRUE(near(picture.at(20, 32), predicted(wallColor, 1)));
        EXPECT_TRUE(near(picture.at(38, 32), predicted(silhouette().outlineColor, 4)));
        for (const Color other : outlines) EXPECT_FALSE(near(picture.at(38, 32), other, 3));
        outlines.push_back(picture.at(38, 32));
    }
}

TEST(ToneMappingTest, EachRisesFromBlackToWhiteAndKeepsGreyNearTheMiddle) {
    for (const ToneMapping method : {ToneMapping::PbrNeutral, ToneMapping::Aces, ToneMapping::Agx}) {
        const Look look{.toneMapping = method};
        const auto mapped = [&](float light) { return render::finalColor(look, glm::vec3(light)).g; };
        EXPECT_LT(mapped(0), 0.002);
        EXPECT_NEAR(mapped(0.18F), 0.18, 0.05);
        EXPECT_GT(mapped(64), 0.98);
        for (int stop = -6; stop < 3; ++stop) {
            EXPECT_LT(mapped(std::ldexp(1.0F, stop)), mapped(std::ldexp(2.0F, stop)));
        }
    }
    // Below its knee, PBR Neutral only takes away the 4% that a dielectric reflects.
    const glm::vec3 kept = render::finalColor({.toneMapping = ToneMapping::PbrNeutral}, {0.54F, 0.34F, 0.14F});
    EXPECT_LT(glm::distance(kept, {0.5F, 0.3F, 0.1F}), 1e-5);
}

TEST_F(PostEffectsTest, SilhouetteHasTheSamePixelsAndColoursAtEveryQuality) {
    // Slanted edges, which anti-aliasing would move.
    addLevel(card({10, -20, 50, 90}, 5, matt(wallColor))).rotation = {0, 20, 17};
    addCharacter(card({36, 16, 60, 48}, 0, matt(heroColor))).rotation = {10, 0, -31};
    stage.camera.projection = stage::Projection::Perspective;
    stage.camera.fov = 11;
    stage.camera.position.x = -3;
    silhouette().fillColor = {0, 200, 40};
    silhouette().outlineColor = {0, 40, 200};
    look.antiAliasing = true;
    look.lighting.ambientOcclusion = 1;
    look.fog.emplace();
    look.depthOfField = blurEverything;
    look.toneMapping = ToneMapping::Aces;
    look.grade.contrast = 1.2F;

    settings.quality = Quality::Minimum;
    const Picture plainest = draw();
    const Rail counts = rail();
    ASSERT_GT(counts.hiddenPixels, 200U);
    ASSERT_GT(counts.drawnPixels, counts.hiddenPixels + 50);
    const auto pixelsOf = [&](const Picture& picture, Color color) {
        const Color shown = render::encodeColor(render::finalColor(look, render::linearColor(color)));
        std::vector<std::pair<int, Color>> found;
        for (int pixel = 0; pixel < studioSize.x * studioSize.y; ++pixel) {
            const Color here = picture.at(pixel % studioSize.x, pixel / studioSize.x);
            if (near(here, shown)) found.emplace_back(pixel, here);
        }
        return found;
    };
    ASSERT_EQ(pixelsOf(plainest, silhouette().fillColor).size(), counts.hiddenPixels);
    ASSERT_GT(pixelsOf(plainest, silhouette().outlineColor).size(), 50U);

    for (const Quality quality : qualities) {
        settings.quality = quality;
        const Picture picture = draw();
        EXPECT_EQ(rail().drawnPixels, counts.drawnPixels);
        EXPECT_EQ(rail().hiddenPixels, counts.hiddenPixels);
        EXPECT_EQ(pixelsOf(picture, silhouette().fillColor), pixelsOf(plainest, silhouette().fillColor));
        EXPECT_EQ(pixelsOf(picture, silhouette().outlineColor), pixelsOf(plainest, silhouette().outlineColor));
    }
}

TEST_F(PostEffectsTest, LowQualitiesDropBlurAndBloomButKeepToneMappingAndGrade) {
    addHiddenHero();
    look.toneMapping = ToneMapping::Agx;
    look.grade.saturation = 1.4F;
    const Picture graded = draw();
    ASSERT_EQ(graded.count(defaultFill), 0);

    look.depthOfField = blurEverything;
    look.bloom = {.intensity = 1, .threshold = 0};
    for (const Quality quality : qualities) {
        settings.quality = quality;
        EXPECT_EQ(draw().image.pixels == graded.image.pixels, quality <= Quality::Low);
    }
}

TEST_F(PostEffectsTest, BloomCatchesOnlyWhatPassesItsThreshold) {
    addHiddenHero();
    look.bloom = {.intensity = 0.5F, .threshold = 1};
    EXPECT_EQ(draw().at(34, 32), wallColor);
    silhouette().outlineIntensity = 8;
    const Picture glowing = draw();
    EXPECT_GT(glowing.at(34, 32).blue, glowing.at(20, 32).blue + 10);
    look.bloom->radius = 1;
    EXPECT_GT(draw().at(26, 32).blue, glowing.at(26, 32).blue) << "a larger radius reaches farther";
}

TEST_F(PostEffectsTest, WithoutPostProcessingOnlyTheSceneAndTheSilhouetteAreDrawn) {
    addHiddenHero();
    const Picture plain = draw();
    look.depthOfField = blurEverything;
    look.bloom = {.threshold = 0};
    look.toneMapping = ToneMapping::Aces;
    look.grade.vignette = 1;
    look.postProcessing = false;
    EXPECT_EQ(draw().image.pixels, plain.image.pixels);
    EXPECT_EQ(plain.count(defaultFill), heroPixels);
}

TEST_F(PostEffectsTest, VignetteDarkensTheCornersAlone) {
    addLevel(card({-8, -8, 104, 72}, 0, unlit(white)));
    look.grade.vignette = 0.5F;
    const Picture picture = draw();
    EXPECT_EQ(picture.at(48, 32), white);
    EXPECT_TRUE(near(picture.at(0, 0), {188, 188, 188}));
    EXPECT_EQ(picture.at(95, 63), picture.at(0, 0));
}

TEST_F(PostEffectsTest, FogFollowsItsFormula) {
    addLevel(card({-8, -8, 104, 72}, 0, unlit(black)));
    look.fog = {.color = white, .density = 0.1F, .start = 10, .opacity = 0.8F};
    const auto covered = [](float depth) { return render::encodeColor(glm::vec3(0.8F * (1 - std::exp(-depth)))); };
    EXPECT_TRUE(near(draw().at(48, 0), covered(1)));

    look.fog->heightFalloff = 1;
    const Picture layered = draw();
    EXPECT_TRUE(near(layered.at(48, 0), covered(std::exp(-31.5F / pixelsPerMetre)), 2));
    EXPECT_TRUE(near(layered.at(48, 60), covered(1))) << "below 0 it is no denser";

    // From straight above, the ray to the ground crosses 1 / falloff metres' worth of fog.
    stage.level[0].rotation.x = -90;
    stage.camera.position = {0, 20, 0};
    EXPECT_TRUE(near(draw().at(48, 32), covered(0.1F), 2));
}

TEST_F(PostEffectsTest, RenderScaleChangesTheFrameButNotThePicturesSizeOrTheOutlinesWidth) {
    addHiddenHero();
    silhouette().outlineWidth = 4;
    settings.renderScale = 0.5F;
    const Picture picture = draw();
    EXPECT_EQ(rail().hiddenPixels, heroPixels / 4U);
    EXPECT_EQ(picture.image.width, studioSize.x);
    EXPECT_EQ(picture.at(34, 32), wallColor);
    EXPECT_EQ(picture.at(37, 32), white);
    EXPECT_EQ(picture.at(41, 32), defaultFill);
}

TEST_F(PostEffectsTest, AntiAliasingSmoothsTheScenesEdges) {
    addLevel(card({-8, -8, 104, 72}, -1, unlit(black)));
    addLevel(card({30, 14, 66, 50}, 0, unlit(white))).rotation.z = 20;
    const auto greys = [&] {
        const Picture picture = draw();
        return studioSize.x * studioSize.y - picture.count(white) - picture.count(black);
    };
    EXPECT_EQ(greys(), 0);
    look.antiAliasing = true;
    EXPECT_GT(greys(), 80);
}

TEST_F(PostEffectsTest, ColourVisionIsSimulatedLast) {
    addLevel(card({0, 0, 48, 64}, 0, unlit({200, 60, 40})));
    addLevel(card({48, 0, 96, 64}, 0, unlit({128, 128, 128})));
    settings.colorVision = render::ColorVision::Deutan;
    const Picture picture = draw();
    EXPECT_TRUE(near(picture.at(10, 10),
                     render::encodeColor(render::simulate(settings.colorVision, render::linearColor({200, 60, 40})))));
    EXPECT_NEAR(picture.at(10, 10).red, picture.at(10, 10).green, 20) << "red and green are confused";
    EXPECT_TRUE(near(picture.at(80, 10), {128, 128, 128}));
}

}  // namespace
}  // namespace scrim::test
