// What is far from the camera, or from the world's origin, looks and hides as it does nearby.
#include <cmath>
#include <glm/trigonometric.hpp>
#include <random>

#include "render/studio.hpp"
#include "stage/motion.hpp"

namespace scrim::test {
namespace {

class DistanceTest : public Studio {
protected:
    void moveStage(const glm::vec3& offset) {
        for (stage::Item& item : stage.level) stage::translate(item, offset);
        for (stage::Item& item : stage.characters) stage::translate(item, offset);
        stage.camera.position += offset;
        stage.camera.target += offset;
        if (stage.clippingPlane) stage.clippingPlane->position += offset;
    }
};

TEST_F(DistanceTest, ThroughALongLensTheGapDecidesWhatHides) {
    addLevel(card({16, 8, 48, 56}, 0.3F, unlit(wallColor)));
    addLevel(card({48, 8, 80, 56}, 0.2F, unlit(wallColor)));
    addCharacter(card({40, 20, 56, 44}, 0, unlit(heroColor)));
    for (const float distance : {200.0F, 3000.0F}) {
        stage.camera = {.rig = stage::Rig::Fixed,
                        .fov = glm::degrees(2 * std::atan(2 / distance)),
                        .position = {0, 0, distance},
                        .nearPlane = 0.001F,
                        .farPlane = 1e5F};
        const Picture picture = draw();
        EXPECT_EQ(picture.count(silhouette().fillColor), 8 * 24) << distance;
        EXPECT_EQ(picture.count(heroColor), 0) << distance;
    }
}

TEST_F(DistanceTest, AMinifiedCutOutHidesAsMuchAsItCovers) {
    addCharacter(card({20, 4, 76, 60}, 0, unlit(heroColor)));
    const auto hiddenBy = [&](float cutoff, auto isLeaf) {
        constexpr int side = 700;
        model::Image leaves{side, side, std::vector<std::uint8_t>(side * side * 4, 255)};
        for (int texel = 0; texel < side * side; ++texel) leaves.pixels[texel * 4 + 3] = isLeaf(texel) ? 255 : 0;
        model::Model hedge =
            card({16, 0, 80, 64}, 5, {.alphaMode = model::AlphaMode::Mask, .alphaCutoff = cutoff, .unlit = true});
        hedge.materials[0].baseColorTexture.image = addTexture(hedge, std::move(leaves)).image;
        stage.level.clear();
        addLevel(std::move(hedge));
        draw();
        return static_cast<double>(rail().hiddenPixels) / rail().drawnPixels;
    };
    std::mt19937 random(1);
    const auto scattered = [&](unsigned percent) { return [&, percent](int) { return random() % 100 < percent; }; };
    EXPECT_NEAR(hiddenBy(0.5F, scattered(20)), 0.2, 0.07);
    EXPECT_NEAR(hiddenBy(0.5F, scattered(70)), 0.7, 0.07);
    EXPECT_NEAR(hiddenBy(0.1F, scattered(40)), 0.4, 0.07);
    EXPECT_NEAR(hiddenBy(0.5F, [](int texel) { return texel % 4 == 0; }), 0.25, 0.12) << "a grille, by its grain";
    EXPECT_EQ(hiddenBy(0.5F, [](int texel) { return texel % 700 < 350; }), 0.5) << "a plain edge stays where it is";
}

TEST_F(DistanceTest, AStageFarFromTheOriginGivesTheSamePicture) {
    addLevel(card({16, 32, 80, 56}, 1, matt(wallColor)));
    addLevel(card({42, 22, 50, 30}, 0.002F, unlit(white)));
    addCharacter(card({40, 20, 56, 44}, 0, matt(heroColor)));
    stage.clippingPlane = {.position = {1, 0, 0}, .normal = {1, 0, 0}};
    stage.camera = {.rig = stage::Rig::Fixed, .position = {1, 1, 8}};
    const Picture home = draw();
    ASSERT_GT(home.count(white), 20);
    ASSERT_GT(home.count(silhouette().fillColor), 20);

    const glm::vec3 offset(40960, -2048, 102400);
    const glm::vec3 picked = canvas.pick(snapshot(), settings, {48, 28}).scene.value().position;
    moveStage(offset);
    EXPECT_TRUE(draw().image.pixels == home.image.pixels);
    EXPECT_EQ(canvas.pick(snapshot(), settings, {48, 28}).scene.value().position, picked + offset);
    const Rail drawn = rail();
    canvas.step(snapshot(), look, settings);
    EXPECT_EQ(rail().hiddenPixels, drawn.hiddenPixels);
}

TEST_F(DistanceTest, FogThinsWithTheWorldsHeightWhereverTheFrameIsDrawnFrom) {
    addLevel(card({16, 8, 80, 56}, 0, unlit(wallColor)));
    look.fog = LookFog{.density = 0.5F, .heightFalloff = 0.1F};
    EXPECT_FALSE(near(draw().at(48, 32), wallColor));
    moveStage({0, 2048, 0});
    EXPECT_TRUE(near(draw().at(48, 32), wallColor));
}

}  // namespace
}  // namespace scrim::test
