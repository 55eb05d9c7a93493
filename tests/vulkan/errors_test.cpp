// Each of a host's mistakes gets a named problem: thrown in development, logged once when deployed.
#include "silhouette/reference.hpp"
#include "support/failures.hpp"
#include "vulkan/host.hpp"

namespace scrim::test {
namespace {

class VulkanErrors : public testing::TestWithParam<Mode> {
protected:
    VulkanPass::Options options() {
        VulkanPass::Options made = host.passOptions();
        made.mode = GetParam();
        return made;
    }

    void expectProblem(const char* code, const char* words, const std::function<void()>& mistake) {
        SCOPED_TRACE(words);
        host.logged.clear();
        Problem problem = problemFrom(mistake);
        if (GetParam() == Mode::Deployed) {
            EXPECT_EQ(problem.code, "") << "nothing throws";
            ASSERT_EQ(host.logged.size(), 1U);
            problem = host.logged[0];
        }
        EXPECT_EQ(problem.code, code);
        EXPECT_NE(problem.message.find(words), std::string::npos) << problem.message;
    }

    /// A frame that must come out as the scene left it, with commands that can still be submitted.
    void expectRefused(VulkanPass& pass, const char* code, const char* words, const std::function<void(Frame&)>& draw) {
        host.beginFrame(pass);
        host.drawScene(scene);
        Frame frame = host.describe(scene);
        expectProblem(code, words, [&] { draw(frame); });
        host.submit();
        Reference bare(host);
        bare.step({}, scene);
        EXPECT_TRUE(bare.matches(host.read())) << words;
    }

    void draw(VulkanPass& pass, const VulkanTarget& target, const Frame& frame) {
        pass.draw(host.commands(), target, instantLook(), frame,
                  [&](const Twin& twin) { host.drawTwin(host.commands(), scene, twin); });
    }

    void expectRecovery(VulkanPass& pass) {
        host.render(pass, instantLook(), scene);
        Reference reference(host);
        reference.step(instantLook(), scene);
        EXPECT_TRUE(reference.matches(host.read()));
    }

    VulkanHost host;
    const Scene scene = halfHiddenScene();
};

TEST_P(VulkanErrors, WrongOptions) {
    using Options = VulkanPass::Options;
    const std::vector<std::pair<const char*, void (*)(Options&)>> mistakes{
        {"are all needed", [](Options& given) { given.getInstanceProcAddr = nullptr; }},
        {"are all needed", [](Options& given) { given.device = VK_NULL_HANDLE; }},
        {"framesInFlight is 0", [](Options& given) { given.framesInFlight = 0; }},
        {"framesInFlight is 9", [](Options& given) { given.framesInFlight = 9; }},
        {"capacity is 5000", [](Options& given) { given.capacity = 5000; }},
        {"go together", [](Options& given) { given.freeMemory = [](const Options::Memory&) {}; }},
        {"vkCmdBeginRendering", [](Options& given) { given.dynamicRendering = true; }}};
    for (const auto& [words, make] : mistakes) {
        Options given = options();
        make(given);
        expectProblem("bad-options", words, [&] {
            VulkanPass pass(given);
            EXPECT_TRUE(pass.begin(VK_NULL_HANDLE, pass.makeTarget({}), instantLook(), host.describe(scene)).empty());
        });
    }
}

TEST_P(VulkanErrors, WrongImages) {
    using Images = VulkanImages;
    const std::vector<std::pair<const char*, void (*)(Images&)>> mistakes{
        {"colour image is null", [](Images& given) { given.color.image = VK_NULL_HANDLE; }},
        {"depth image is null", [](Images& given) { given.depth.image = VK_NULL_HANDLE; }},
        {"colour image's format", [](Images& given) { given.color.format = VK_FORMAT_UNDEFINED; }},
        {"colour image's format", [](Images& given) { given.color.format = VK_FORMAT_R32_UINT; }},
        {"depth image's format", [](Images& given) { given.depth.format = VK_FORMAT_R32_SFLOAT; }},
        {"colour image's layout", [](Images& given) { given.color.layout = VK_IMAGE_LAYOUT_UNDEFINED; }},
        {"colour image's layout", [](Images& given) { given.color.layout = given.depth.layout; }},
        {"depth image's layout", [](Images& given) { given.depth.layout = VK_IMAGE_LAYOUT_PRESENT_SRC_KHR; }},
        {"lacks COLOR_ATTACHMENT", [](Images& given) { given.color.usage = VK_IMAGE_USAGE_SAMPLED_BIT; }},
        {"lacks SAMPLED", [](Images& given) { given.depth.usage = VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT; }},
        {"samples is 0", [](Images& given) { given.depth.samples = {}; }},
        {"samples is 64", [](Images& given) { given.color.samples = VK_SAMPLE_COUNT_64_BIT; }},
        {"extent is 0 x 64", [](Images& given) { given.extent.width = 0; }},
        {"extent is 96 x 4294967295", [](Images& given) { given.extent.height = UINT32_MAX; }}};
    for (const auto& [words, make] : mistakes) {
        VulkanPass pass(options());
        host.beginFrame(pass);
        host.submit();
        Images given = host.images();
        make(given);
        expectProblem("bad-target", words, [&] { EXPECT_FALSE(pass.makeTarget(given)); });
    }
}

TEST_P(VulkanErrors, WrongFramesLeaveThePictureAloneAndThePassRecovers) {
    VulkanPass pass(options());
    expectRefused(pass, "bad-target", "target is empty", [&](Frame& frame) { draw(pass, {}, frame); });
    expectRecovery(pass);
    expectRefused(pass, "bad-target", "reaches to 97 x 64", [&](Frame& frame) {
        frame.viewport.x = 1;
        draw(pass, host.slot().target, frame);
    });
    expectRecovery(pass);
    expectRefused(pass, "bad-target", "lacks TRANSFER_SRC", [&](Frame& frame) {
        VulkanImages images = host.images();
        images.color.usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
        frame.encoding = Encoding::Gamma;
        draw(pass, pass.makeTarget(images), frame);
    });
    expectRecovery(pass);
    expectRefused(pass, "bad-frame", "command buffer is null",
                  [&](Frame& frame) { pass.begin(VK_NULL_HANDLE, host.slot().target, instantLook(), frame); });
    expectRecovery(pass);
}

TEST_P(VulkanErrors, MemoryThatRunsOut) {
    std::vector<kit::Owned<VkDeviceMemory>> blocks;
    std::size_t limit = 3;
    VulkanPass::Options given = options();
    given.allocateMemory = [&](const VkMemoryRequirements& needs) {
        if (blocks.size() == limit) return VulkanPass::Options::Memory{};
        return VulkanPass::Options::Memory{blocks.emplace_back(host.device.allocate(needs, 0))};
    };
    given.freeMemory = [](const VulkanPass::Options::Memory&) {};
    VulkanPass pass(given);
    expectRefused(pass, "vulkan-failure", "out of memory",
                  [&](Frame& frame) { draw(pass, host.slot().target, frame); });
    limit = 100;
    host.resize(90, 60);
    expectRecovery(pass);
}

TEST_P(VulkanErrors, ATwinThatThrowsLeavesCommandsThatCanBeSubmitted) {
    VulkanPass pass(options());
    host.beginFrame(pass);
    host.drawScene(scene);
    EXPECT_THROW(pass.draw(host.commands(), host.slot().target, instantLook(), host.describe(scene),
                           [](const Twin&) { throw std::logic_error("The host's own."); }),
                 std::logic_error);
    host.submit();
    expectRecovery(pass);
}

INSTANTIATE_TEST_SUITE_P(Modes, VulkanErrors, testing::Values(Mode::Development, Mode::Deployed),
                         [](const auto& test) { return test.index == 0 ? "Development" : "Deployed"; });

}  // namespace
}  // namespace scrim::test
