// The C interface's Vulkan functions, under the validation layers.
#include <algorithm>
#include <cstring>
#include <map>

#include "hosts/vulkan_renderer.hpp"
#include "logged.hpp"

namespace scrim::test {
namespace {

namespace vulkan = headless::vulkan;

/// At 16 pixels a metre, a wall over the left half hides 8 x 32 pixels of the hero. The parameter is dynamic rendering.
class CVulkan : public Logged, public testing::WithParamInterface<bool> {
protected:
    CVulkan() {
        addCard(-2, -2, 0, 2, -3);
        addCard(-0.5F, -1, 0.5F, 1, -6);
        scene.vertices = vertices.data();
        scene.vertex_count = 12;
    }

    void SetUp() override {
        auto options = started(scrim_vulkan_options_init);
        options.get_instance_proc_addr = reinterpret_cast<ScrimFunction>(device.GetInstanceProcAddr);
        options.instance = device.instance;
        options.physical_device = device.physicalDevice;
        options.device = device.handle;
        options.dynamic_rendering = GetParam();
        options.user = this;
        options.allocate_memory = [](void* user, const VkMemoryRequirements* needs, ScrimVulkanMemory* memory) {
            auto& self = *static_cast<CVulkan*>(user);
            const auto block = self.device.allocate(*needs, 0);
            memory->handle = memory->memory = block;
            self.blocks[memory->handle] = block;
        };
        options.free_memory = [](void* user, const ScrimVulkanMemory* memory) {
            EXPECT_EQ(static_cast<CVulkan*>(user)->blocks.erase(memory->handle), 1U);
        };
        ASSERT_EQ(scrim_vulkan_pass_create(&options, &pass), SCRIM_OK) << last;
        const ScrimVulkanTwinFormats* formats = nullptr;
        ASSERT_EQ(scrim_vulkan_twin_formats(pass, &formats), SCRIM_OK);
        EXPECT_EQ(formats->render_pass == VK_NULL_HANDLE, GetParam());
        renderer.emplace(device, VkExtent2D{64, 64},
                         vulkan::Formats{VkFormat(formats->color), VkFormat(formats->depth), formats->render_pass});

        const VulkanImages own = renderer->canvas.images();
        images.color = own.color.image;
        images.color_format = own.color.format;
        images.color_usage = own.color.usage;
        images.color_layout = own.color.layout;
        images.depth = own.depth.image;
        images.depth_format = own.depth.format;
        images.depth_usage = own.depth.usage;
        images.depth_layout = own.depth.layout;
        images.width = images.height = frame.viewport[2] = frame.viewport[3] = 64;
        ASSERT_EQ(scrim_vulkan_target_create(pass, &images, &target), SCRIM_OK) << last;
        frame.delta_seconds = 0.1F;
        frame.view_target = hero.id = 7;
        frame.characters = &hero;
        frame.character_count = 1;
    }
    void TearDown() override {
        commands.wait();
        EXPECT_OK(scrim_vulkan_target_destroy(target));
        EXPECT_OK(scrim_pass_destroy(pass));
        EXPECT_TRUE(blocks.empty());
    }

    void addCard(float left, float bottom, float right, float top, float z) {
        for (const int corner : {0, 1, 3, 0, 3, 2})
            vertices.push_back({{corner & 1 ? right : left, corner & 2 ? top : bottom, z}, 1, {1, 1, 1, 1}});
    }
    void drawScene() {
        renderer->drawScene(commands.begin(), scene);
        std::copy_n(&renderer->projection[0].x, 16, frame.projection);
    }
    static void drawTwin(void* user, const ScrimTwin* twin) {
        const auto& self = *static_cast<CVulkan*>(user);
        VkViewport viewport{};
        VkRect2D scissor{};
        EXPECT_OK(scrim_vulkan_twin_area(self.pass, &viewport, &scissor));
        EXPECT_EQ(viewport.width, 64);
        EXPECT_GT(scissor.extent.width, 0U);
        self.renderer->drawTwin(self.commands, {.twin = &self.draws[1], .twin_count = 1}, twin->code);
    }
    static void flush(void* user) {
        static_cast<CVulkan*>(user)->commands.submit();
        static_cast<CVulkan*>(user)->commands.begin();
    }
    int magentaPixels() {
        const std::vector<std::byte> picture = renderer->readPicture();
        int count = 0;
        for (std::size_t at = 0; at < picture.size(); at += 4) count += std::memcmp(&picture[at], "\xff\0\xff", 3) == 0;
        return count;
    }

    vulkan::Device device{{GetParam(), [](std::string_view complaint) { ADD_FAILURE() << complaint; }}};
    std::map<void*, vulkan::Owned<VkDeviceMemory>> blocks;
    std::optional<hosts::VulkanRenderer> renderer;
    vulkan::Commands commands{device};

    std::vector<HostVertex> vertices;
    const std::uint8_t white[4]{255, 255, 255, 255};
    const HostImage image{1, 1, white};
    const HostDraw draws[2]{{.first = 0, .count = 6, .opacity = 1, .writes_depth = true},
                            {.first = 6, .count = 6, .opacity = 1, .writes_depth = true}};
    HostScene scene{.view = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1},
                    .projection = {0.5F, 0, 0, 0, 0, 0.5F, 0, 0, 0, 0, -0.2F, 0, 0, 0, -1, 1},
                    .images = &image,
                    .draws = draws,
                    .image_count = 1,
                    .draw_count = 2};

    ScrimPass pass = nullptr;
    ScrimVulkanTarget target = nullptr;
    ScrimVulkanImages images = started(scrim_vulkan_images_init);
    ScrimFrame frame = started(scrim_frame_init);
    ScrimCharacter hero = started(scrim_character_init);
};

TEST_P(CVulkan, ItDrawsInOneCallOrApartAndAnswersForItsRails) {
    ScrimRail rail = started(scrim_rail_init);
    for (int step = 0; step < 8; ++step) {
        drawScene();
        if (step % 2 == 0) {
            EXPECT_OK(scrim_vulkan_draw(pass, commands, target, look, &frame, drawTwin, this));
        } else {
            const ScrimTwins* twins = nullptr;
            ASSERT_EQ(scrim_vulkan_begin(pass, commands, target, look, &frame, &twins), SCRIM_OK);
            ASSERT_NE(twins, nullptr);
            drawTwin(this, twins->list[0]);
            EXPECT_REFUSED(scrim_vulkan_target_destroy(target), SCRIM_ERROR_IN_USE, "in-use");
            EXPECT_OK(scrim_pass_finish(pass, &twins));
            EXPECT_EQ(twins, nullptr);
        }
        EXPECT_OK(scrim_pass_recent_rail(pass, 7, &rail, nullptr));
        commands.submit();
        commands.wait();
        if (step >= 6) {
            EXPECT_EQ(magentaPixels(), 8 * 32);
        }
    }
    EXPECT_EQ(rail.hidden_share, 0.5F);
    EXPECT_FALSE(blocks.empty());

    const ScrimDiagnosis* diagnosis = nullptr;
    ASSERT_EQ(scrim_vulkan_diagnose(pass, commands.begin(), target, look, &frame, 7, drawTwin, flush, this, &diagnosis),
              SCRIM_OK);
    commands.submit();
    EXPECT_STREQ(diagnosis->step, "none") << diagnosis->message;
    EXPECT_EQ(diagnosis->rail->hidden_pixels, 8U * 32);
}

TEST_P(CVulkan, MistakesAreNamed) {
    ScrimVulkanTarget other = nullptr;
    images.depth_usage = 0;
    EXPECT_EQ(scrim_vulkan_target_create(pass, &images, &other), SCRIM_ERROR_FAILED);
    EXPECT_NE(codes(), "");
    EXPECT_REFUSED(scrim_vulkan_draw(pass, commands, other, look, &frame, drawTwin, this), SCRIM_ERROR_HANDLE,
                   "bad-handle");
    EXPECT_REFUSED(scrim_vulkan_draw(pass, nullptr, target, look, &frame, drawTwin, this), SCRIM_ERROR_ARGUMENT,
                   "bad-argument");
    EXPECT_REFUSED(scrim_gl_draw(pass, look, &frame, drawTwin, this), SCRIM_ERROR_HANDLE, "bad-handle");

    ScrimPass empty = nullptr;
    const auto options = started(scrim_vulkan_options_init);
    EXPECT_REFUSED(scrim_vulkan_pass_create(&options, &empty), SCRIM_ERROR_FAILED, "bad-options");
    EXPECT_NE(std::strstr(scrim_twin_snippet_hlsl(), "float3"), nullptr);
}

INSTANTIATE_TEST_SUITE_P(RenderPassAndDynamic, CVulkan, testing::Bool());

}  // namespace
}  // namespace scrim::test
