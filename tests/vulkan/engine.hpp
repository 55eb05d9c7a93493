// The game's renderer in integration.cpp: a hero who walks behind a wall.
#pragma once

#include "vulkan/host.hpp"

extern const std::string_view& twinFragmentShader;

class Engine {
    scrim::test::VulkanHost host_;

public:
    static constexpr int width = 96, height = 64, framesInFlight = scrim::test::VulkanHost::framesInFlight;
    static constexpr float deltaSeconds = 0.25F;
    static constexpr scrim::CharacterId hero = 7;

    using Pipeline = scrim::test::kit::Pipeline;
    struct Framebuffer {
        VkImage color, depth;
    };
    struct Actor {
        scrim::CharacterId id;
        std::array<float, 3> min, max;
    };

    Engine();

    Pipeline makeMeshPipeline(std::string_view fragmentShader, VkRenderPass renderPass) const;
    /// Null when the game is over.
    VkCommandBuffer recordScene();
    void drawMesh(VkCommandBuffer commands, const Pipeline& pipeline, const Actor& actor, std::uint32_t code) const;
    void submit() { host_.submit(); }
    void waitUntilIdle() const { host_.wait(); }
    scrim::test::Picture lastPicture() { return host_.read(); }

    PFN_vkGetInstanceProcAddr getInstanceProcAddr = host_.device.GetInstanceProcAddr;
    VkInstance instance = host_.device.instance;
    VkPhysicalDevice physicalDevice = host_.device.physicalDevice;
    VkDevice device = host_.device.handle;
    std::vector<Framebuffer> framebuffers;
    std::size_t currentFramebuffer = 0;
    std::vector<Actor> actors;
    std::array<float, 16> view{}, projection{};

private:
    scrim::test::Scene scene_ = scrim::test::halfHiddenScene();
};

void play(Engine& engine, const char* preset);
