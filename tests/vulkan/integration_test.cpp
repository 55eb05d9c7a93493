#include <gtest/gtest.h>

#include "card_shaders.hpp"
#include "engine.hpp"

const std::string_view& twinFragmentShader = scrim::test::shaders::guideFrag;

Engine::Engine() : host_({.depthFormat = GL_DEPTH_COMPONENT32F}) {
    scene_.figures[0].cards[0].left = 60;
    for (int index = 0; index < framesInFlight; ++index) {
        host_.beginFrame();
        host_.submit();
        framebuffers.push_back({host_.images().color.image, host_.images().depth.image});
    }
    currentFramebuffer = framesInFlight - 1;
}

Engine::Pipeline Engine::makeMeshPipeline(std::string_view fragmentShader, VkRenderPass renderPass) const {
    return {host_.device, {scrim::test::shaders::guideVert, fragmentShader, {.renderPass = renderPass}}};
}

VkCommandBuffer Engine::recordScene() {
    int& left = scene_.figures[0].cards[0].left;
    if (left == 20) return VK_NULL_HANDLE;
    left -= 5;
    const scrim::Frame frame = host_.describe(scene_);
    actors = {{hero, frame.characters[0].bounds->min, frame.characters[0].bounds->max}};
    view = frame.view.elements;
    projection = frame.projection.elements;
    currentFramebuffer = (currentFramebuffer + 1) % framesInFlight;
    host_.beginFrame();
    host_.drawScene(scene_);
    return host_.commands();
}

void Engine::drawMesh(VkCommandBuffer commands, const Pipeline& pipeline, const Actor& /*actor*/,
                      std::uint32_t code) const {
    host_.drawCard(commands, pipeline, scene_.figures[0].cards[0], code);
}

namespace {

TEST(VulkanGuide, TheIntegrationShowsTheHeroBehindTheWall) {
    Engine engine;
    play(engine, SCRIM_SOURCE_DIR "/tests/support/flat.json");
    const std::vector<glm::vec4> pixels = engine.lastPicture().pixels;
    EXPECT_EQ(std::count(pixels.begin(), pixels.end(), glm::vec4(1, 0, 1, 1)), 20 * 40);
}

}  // namespace
