// A whole integration. docs/vulkan.md shows it, and a test keeps the two alike.
#include <scrim/vulkan.hpp>

#include "engine.hpp"

void play(Engine& engine, const char* preset) {
    const scrim::Look look = scrim::loadLook(preset);
    scrim::VulkanPass pass({.getInstanceProcAddr = engine.getInstanceProcAddr,
                            .instance = engine.instance,
                            .physicalDevice = engine.physicalDevice,
                            .device = engine.device,
                            .framesInFlight = Engine::framesInFlight});
    const scrim::VulkanTwinFormats formats = pass.twinFormats();
    const Engine::Pipeline twinPipeline = engine.makeMeshPipeline(twinFragmentShader, formats.renderPass);

    // Make these again wherever the engine makes its framebuffers again.
    std::vector<scrim::VulkanTarget> targets;
    for (const Engine::Framebuffer& each : engine.framebuffers) {
        targets.push_back(pass.makeTarget({
            .color = {each.color, VK_FORMAT_R16G16B16A16_SFLOAT, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
                      VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL},
            .depth = {each.depth, VK_FORMAT_D32_SFLOAT, VK_IMAGE_USAGE_SAMPLED_BIT,
                      VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL},
            .extent = {Engine::width, Engine::height},
        }));
    }

    std::vector<scrim::Character> characters;
    while (VkCommandBuffer commands = engine.recordScene()) {  // It has ended its render pass.
        characters.clear();
        for (const Engine::Actor& actor : engine.actors)
            characters.push_back({actor.id, scrim::Bounds{actor.min, actor.max}});
        const scrim::Frame frame{.viewport = {0, 0, Engine::width, Engine::height},
                                 .view = engine.view.data(),
                                 .projection = engine.projection.data(),
                                 .deltaSeconds = Engine::deltaSeconds,
                                 .viewTarget = Engine::hero,
                                 .characters = characters};
        pass.draw(commands, targets[engine.currentFramebuffer], look, frame, [&](const scrim::Twin& twin) {
            engine.drawMesh(commands, twinPipeline, engine.actors[twin.index], twin.code);
        });
        engine.submit();
    }
    engine.waitUntilIdle();  // Before the targets and the pass go.
}
