#include "silhouette/smooth_edges.hpp"

#include "silhouette/host.hpp"
#include "silhouette/seeded_scenes.hpp"

namespace scrim::test {
namespace {

class SmoothEdges : public testing::Test {
protected:
    Picture render(const Look& look, const Scene& scene) {
        host.render(pass, look, scene);
        return host.read();
    }

    Host host{edgeCamera};
    SilhouettePass pass = host.makePass();
};

TEST_F(SmoothEdges, FollowAStraightLineAtAnyWidthAndSlant) {
    EXPECT_GT(strayAt(host, pass, edgeLook(2, false), slantedScene(17), 17), 0.25);
    checkSlantedEdges(host, pass);
}

TEST_F(SmoothEdges, DoSoAtEveryDegree) {
    for (int degrees = 3; degrees <= 87; ++degrees) {
        const auto slant = static_cast<float>(degrees);
        // Near a slope of 1 or a half the steps are all alike for longer than the pass looks, and tell it little.
        const bool regular = degrees == 44 || degrees == 46 || degrees == 64;
        EXPECT_LT(strayAt(host, pass, edgeLook(2), slantedScene(slant), slant), regular ? 0.15 : 0.12) << degrees;
    }
}

TEST_F(SmoothEdges, DoSoInACrowdAndWhereTheOutlineMustBeSearched) {
    Scene scene = slantedScene(17);
    scene.figures.push_back({.id = 2, .cards = {{0, 0, 2, 2, 9}}, .silhouette = true});
    Look look = edgeLook(3);
    EXPECT_LT(strayAt(host, pass, look, scene, 17), 0.12);
    look.characterSilhouette->maxDistance = 100;
    EXPECT_LT(strayAt(host, pass, look, scene, 17), 0.12);
}

TEST_F(SmoothEdges, AreEachGroupsOwnChoice) {
    Look look = edgeLook(2);
    look.characterSilhouette->groups = {{"sprites", *edgeLook(2, false).characterSilhouette}};
    Scene scene = slantedScene(17);
    EXPECT_LT(strayAt(host, pass, look, scene, 17), 0.12);
    scene.figures[0].group = "sprites";
    EXPECT_EQ(render(look, scene).pixels, render(edgeLook(2, false), scene).pixels);
}

TEST_F(SmoothEdges, LeaveAnUprightBoxCrisp) {
    EXPECT_EQ(render(edgeLook(0), halfHiddenScene()).pixels, render(edgeLook(0, false), halfHiddenScene()).pixels);
}

TEST_F(SmoothEdges, ChangeNoRailAndOnlyMixNeighboursPaint) {
    for (unsigned seed = 1; seed <= 8; ++seed) {
        Scene scene = Dice(seed).scene(128, 128, 12);
        for (Figure& figure : scene.figures) figure.group.clear();
        Look look = edgeLook(static_cast<int>(seed % 4), false);
        look.characterSilhouette->characters = SilhouetteCharacters::All;
        for (Figure& figure : scene.figures) {
            figure.opacity = 1;
            for (Card& card : figure.cards) card.color = {};
        }
        scene.level = {{0, 0, 128, 128, 2, glm::vec3(0)}};
        const Picture hard = render(look, scene);
        Reference reference(host);
        reference.step(look, scene);
        look.characterSilhouette->smoothEdges = true;
        const Picture smooth = render(look, scene);
        EXPECT_TRUE(reference.matches(pass.readRails()));
        EXPECT_NE(smooth.pixels, hard.pixels);
        for (int i = 0; i < 128 * 128; ++i) {
            const int x = i % 128, y = i / 128;
            glm::vec4 low = hard.at(x, y), high = low;
            for (const glm::ivec2 offset : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                const glm::vec4& beside = hard.at(std::clamp(x + offset.x, 0, 127), std::clamp(y + offset.y, 0, 127));
                low = glm::min(low, beside);
                high = glm::max(high, beside);
            }
            ASSERT_EQ(glm::clamp(smooth.at(x, y), low, high), smooth.at(x, y))
                << "seed " << seed << " at " << x << ", " << y;
        }
    }
}

}  // namespace
}  // namespace scrim::test
