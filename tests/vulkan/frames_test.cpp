// Frames in flight, views, and what a game asks between frames.
#include "silhouette/seeded_scenes.hpp"
#include "vulkan/host.hpp"

namespace scrim::test {
namespace {

TEST(VulkanFrames, ThreeAreInFlightWhileTheSizeChangesInEach) {
    VulkanHost host({.colorFormat = GL_RGBA8});
    VulkanPass pass = host.makePass();
    Reference reference(host);
    Dice dice(9);
    Scene scene = dice.scene(96, 64, 6);
    for (int burst = 0; burst < 4; ++burst) {
        // The only waits in a burst are for the frame of three before.
        std::deque<Reference> expected;
        for (int frame = 0; frame < 7; ++frame) {
            host.resize(dice.between(1, 200), dice.between(1, 120));
            // The capacity grows too.
            for (int i = 0; i < 3; ++i)
                scene.figures.push_back({.id = 1000 + scene.figures.size(), .cards = {{-50, 0, 5, 5, 9}}});
            host.beginFrame(pass);
            host.drawScene(scene);
            host.drawPass(pass, twoStyleLook(), scene);
            host.submit();
            reference.step(twoStyleLook(), scene);
            expected.push_front(reference);
        }
        host.wait();
        EXPECT_TRUE(reference.matches(pass.readRails()));
        for (int ago = 0; ago < VulkanHost::framesInFlight; ++ago) {
            const Picture picture = host.read(ago);
            host.resize(picture.width, picture.height);  // The reference asks the host for its rays.
            EXPECT_TRUE(expected[ago].matches(picture));
        }
    }
}

TEST(VulkanFrames, TwoViewsOfOneTargetKeepSeparateRails) {
    VulkanHost host({.origin = {100, 3}});
    VulkanPass left = host.makePass(), right = host.makePass();
    Scene open = halfHiddenScene();
    open.level.clear();
    const std::array scenes{open, halfHiddenScene()};
    const std::array<glm::ivec2, 2> origins{{{2, 0}, {98, 5}}};
    host.beginFrame(left);
    for (const int view : {0, 1}) {
        host.moveViewport(origins[view]);
        host.drawScene(scenes[view]);
    }
    for (const int view : {0, 1}) {
        host.moveViewport(origins[view]);
        host.drawPass(view == 0 ? left : right, instantLook(), scenes[view]);
    }
    host.submit();
    host.wait();
    for (const int view : {0, 1}) {
        Reference reference(host);
        host.moveViewport(origins[view]);
        reference.step(instantLook(), scenes[view]);
        EXPECT_TRUE(reference.matches(host.read()));
    }
    EXPECT_FALSE(left.readRails().at(0).shown);
    EXPECT_TRUE(right.readRails().at(0).shown);
}

TEST(VulkanFrames, ATargetMayBeOneLayerOfAnArray) {
    VulkanHost host;
    VulkanPass pass = host.makePass();
    const kit::Device& device = host.device;
    const Scene scene = halfHiddenScene();
    host.beginFrame(pass);
    host.drawScene(scene);

    // The scene's colour goes to the second layer and comes back. The first is left in no layout at all.
    kit::Image& own = host.slot().canvas->color;
    kit::Image array(device, own.extent, own.info.format, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT, VK_SAMPLE_COUNT_1_BIT,
                     1);
    const auto copy = [&](kit::Image& from, kit::Image& to) {
        from.changeLayout(device, host.commands(), VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
        to.changeLayout(device, host.commands(), VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
        const VkImageCopy region{
            {from.aspect, 0, from.info.layer, 1}, {}, {to.aspect, 0, to.info.layer, 1}, {}, {96, 64, 1}};
        device.CmdCopyImage(host.commands(), from.handle, from.info.layout, to.handle, to.info.layout, 1, &region);
    };
    copy(own, array);
    VulkanImages images = host.images();
    images.color = array.info;
    host.slot().target = pass.makeTarget(images);
    host.drawPass(pass, instantLook(), scene);
    copy(array, own);
    host.submit();
    Reference reference(host);
    reference.step(instantLook(), scene);
    EXPECT_TRUE(reference.matches(host.read()));
    host.wait();
}

class VulkanGameplay : public testing::Test {
protected:
    VulkanHost host;
    VulkanPass pass = host.makePass();
    Look look = instantLook();
    Scene scene = halfHiddenScene();
};

TEST_F(VulkanGameplay, RecentRailsAreThoseOfTheNewestFinishedFrame) {
    EXPECT_TRUE(pass.recentRails().empty());
    for (int frame = 0; frame < 14; ++frame) {
        scene.level[0].width = 31 + frame;
        if (frame == 9) scene.figures.clear();
        host.beginFrame(pass);
        host.drawScene(scene);
        host.drawPass(pass, look, scene);
        host.submit();
        const std::optional<Rail> hero = pass.recentRail(7);
        const int finished = frame - VulkanHost::framesInFlight;
        EXPECT_EQ(hero.has_value(), finished >= 0 && finished < 9) << "in frame " << frame;
        if (!hero) continue;
        EXPECT_EQ(hero->hiddenPixels, 40U * (finished + 1));
    }
    host.wait();
}

TEST_F(VulkanGameplay, TheCodesOfAnInstancedCrowdDrawWhatTheListDoes) {
    look.characterSilhouette->characters = SilhouetteCharacters::All;
    scene.figures.push_back({.id = 8, .cards = {{28, 20, 8, 8, 7}}, .opacity = 0});
    scene.figures.push_back({.id = 9, .cards = {{32, 40, 8, 8, 7}}, .silhouette = false});
    scene.figures.push_back({.id = 11, .cards = {{25, 5, 12, 12, 6}}, .silhouette = true, .occluder = true});
    host.beginFrame(pass);
    host.drawScene(scene);
    int rounds = 0;
    for (Twins twins = pass.begin(host.commands(), host.slot().target, look, host.describe(scene)); !twins.empty();
         twins = pass.finish(), ++rounds) {
        for (std::size_t index = 0; index < twins.codes.size(); ++index)
            host.drawTwin(host.commands(), scene, {.index = index, .code = twins.codes[index]});
    }
    host.submit();
    EXPECT_EQ(rounds, 2);
    Reference reference(host);
    reference.step(look, scene);
    EXPECT_TRUE(reference.matches(host.read()));
}

TEST_F(VulkanGameplay, ADiagnosisNamesTheStepThatFailedAndChangesNothing) {
    const auto diagnose = [&](const Scene& drawn, std::uint32_t codeMask) {
        host.beginFrame(pass);
        host.drawScene(drawn);
        const Frame frame = host.describe(scene);
        const auto drawTwin = [&](Twin twin) {
            twin.code &= codeMask;
            host.drawTwin(host.commands(), scene, twin);
        };
        pass.draw(host.commands(), host.slot().target, look, frame, drawTwin);
        const Diagnosis found = pass.diagnose(host.commands(), host.slot().target, look, frame, 7, drawTwin, [&] {
            host.submit();
            host.slot().commands.begin();
        });
        host.submit();
        host.wait();
        return found;
    };
    const Diagnosis showing = diagnose(scene, ~0U);
    EXPECT_EQ(toString(showing.failed), "none") << showing.message;
    EXPECT_EQ(showing.twinPixels, 800U);
    EXPECT_EQ(showing.rail.hiddenPixels, 400U);
    Reference reference(host);
    reference.step(look, scene);
    EXPECT_TRUE(reference.matches(pass.readRails()));
    EXPECT_TRUE(reference.matches(host.read()));
    EXPECT_EQ(toString(diagnose(scene, 0).failed), "twin");
    EXPECT_EQ(toString(diagnose({}, ~0U).failed), "depth");
}

}  // namespace
}  // namespace scrim::test
