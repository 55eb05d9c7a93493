// Keys of a path that change the clip.
#include <gtest/gtest.h>

#include "support/box_model.hpp"

namespace scrim::stage {
namespace {

/// Each clip lasts 10 s. "Low" holds the body where it is, "High" a little up, "Grow" makes it taller by its own height
/// each second, and "Stride" carries it along X.
class KeyClips : public testing::Test {
protected:
    KeyClips() {
        model::Model model = model::loadModel(world.hero().model);
        const int node = model.parts[0].node;
        const glm::vec3 place = model.nodes[node].translation;
        const auto clip = [&](const char* name, model::Property property, const glm::vec3& from, const glm::vec3& to) {
            model::Channel channel{node, property};
            channel.times = {0, 10};
            channel.values = {from.x, from.y, from.z, to.x, to.y, to.z};
            return model::Clip{name, 10, {channel}};
        };
        const glm::vec3 high = place + glm::vec3(0, 0.5f, 0);
        model.clips = {clip("Low", model::Property::Translation, place, place),
                       clip("High", model::Property::Translation, high, high),
                       clip("Grow", model::Property::Scale, {0.5f, 1, 0.5f}, {0.5f, 11, 0.5f}),
                       clip("Stride", model::Property::Translation, place, place + glm::vec3(30, 0, 0))};
        world.assets[keyOf(world.hero())] = std::make_shared<const Asset>(std::move(model));
    }

    void play(const std::string& clip, const std::vector<std::pair<float, std::string>>& keys) {
        world.hero().clip = clip;
        world.hero().path.clear();
        for (const auto& [time, name] : keys) world.hero().path.push_back({time, glm::vec3(0), name});
        scene = world.scene();
    }
    model::Bounds boxAt(double time) const { return scene->instanceAt({Role::Character, 0}, time, {}).value().bounds; }
    float liftAt(double time) const { return boxAt(time).min.y; }
    /// Seconds into "Grow".
    float grownAt(double time) const { return boxAt(time).size().y - 1; }

    test::BoxWorld world;
    std::shared_ptr<const Scene> scene;
};

TEST_F(KeyClips, BlendInFromTheirKeyAndStayUntilTheNext) {
    play("Low", {{0, ""}, {1, "High"}, {2, ""}, {3, "Low"}});
    for (const auto& [time, lift] :
         {std::pair(1.0, 0.0f), {1.1, 0.25f}, {1.2, 0.5f}, {2.9, 0.5f}, {3.1, 0.25f}, {99, 0.0f}, {-1, 0.0f}})
        EXPECT_NEAR(liftAt(time), lift, 1e-4) << time;
    play("", {{0, "High"}, {1, ""}});
    EXPECT_NEAR(liftAt(0), 0.5, 1e-4) << "at time 0 there is nothing to blend from";
    play("", {{0, ""}, {1, "High"}});
    EXPECT_NEAR(liftAt(1.1), 0.25, 1e-4) << "from rest";
    EXPECT_TRUE(scene->instanceAtRest({Role::Character, 0}, 0)->moves);
}

TEST_F(KeyClips, StartAtTheirBeginningAtTheItemsSpeedAndAreNotStartedTwice) {
    world.hero().clipSpeed = 2;
    world.hero().clipOffset = 3;
    play("Low", {{0, ""}, {1, "Grow"}, {2, "Grow"}, {3, ""}});
    EXPECT_NEAR(grownAt(2.5), 3, 1e-4);
    play("Grow", {{0, "Grow"}, {3, ""}});
    EXPECT_NEAR(grownAt(1), 5, 1e-4);
}

TEST_F(KeyClips, RepeatWithALoopAndCarryOnAcrossItsEnd) {
    world.hero().loopPath = true;
    play("Low", {{0, ""}, {1, "High"}, {2, "Grow"}});
    for (const auto& [time, lift] : {std::pair(2.0, 0.5f), {2.1, 0.25f}, {4.5, 0.0f}, {5.5, 0.5f}})
        EXPECT_NEAR(liftAt(time), lift, 1e-4) << time;
    play("Grow", {{0, ""}, {1, "High"}, {2, "Grow"}, {3, ""}});
    EXPECT_NEAR(grownAt(3.5), 1.5, 1e-4);
}

TEST_F(KeyClips, NeverJumpHoweverCloseTheKeysAndLeaveRootMotionToThePath) {
    for (const bool loops : {false, true}) {
        world.hero().loopPath = loops;
        play("Stride",
             {{0, ""}, {1, "High"}, {1.05f, "Low"}, {1.05f, "Stride"}, {1.1f, "High"}, {1.95f, "Low"}, {2, ""}});
        for (int step = 0; step < 2500; ++step) {
            ASSERT_NEAR(liftAt(step / 1000.0), liftAt((step + 1) / 1000.0), 0.02) << step;
            ASSERT_NEAR(boxAt(step / 1000.0).center().x, 0, 1e-3) << step;
        }
    }
}

TEST_F(KeyClips, ThatTheModelLacksAreNamedAndChangeNothing) {
    play("High", {{0, ""}, {1, "Lwo"}});
    ASSERT_EQ(scene->problems().size(), 1U);
    EXPECT_EQ(scene->problems()[0].code, "unknown-clip");
    EXPECT_EQ(scene->problems()[0].path, "characters[0].path[1].clip");
    EXPECT_NEAR(liftAt(2), 0.5, 1e-4);
}

}  // namespace
}  // namespace scrim::stage
