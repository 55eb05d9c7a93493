#include "vulkan_renderer.hpp"

#include <cstring>
#include <glm/gtc/type_ptr.hpp>

#include "surface_shaders.hpp"

namespace hosts {
namespace {

/// surface.glsl
struct DrawConstants {
    glm::mat4 viewProjection;
    std::uint32_t code, coverCode;
    float cutoff, twinCutoff, opacity;
};

const glm::mat4 openGlToVulkan(1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0.5F, 0, 0, 0, 0.5F, 1);

vulkan::Pipeline::Options surfaceOptions(std::string_view fragment, const vulkan::Formats& formats,
                                         const vulkan::Bindings& bindings) {
    return {.vertex = shaders::surfaceVert,
            .fragment = fragment,
            .formats = formats,
            .cull = VK_CULL_MODE_BACK_BIT,
            .vertexBuffers = {{0, sizeof(HostVertex), VK_VERTEX_INPUT_RATE_VERTEX}},
            .attributes = {{0, 0, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(HostVertex, position)},
                           {1, 0, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(HostVertex, color)},
                           {2, 0, VK_FORMAT_R32G32_SFLOAT, offsetof(HostVertex, uv)}},
            .bindings = &bindings};
}

}  // namespace

VulkanRenderer::VulkanRenderer(const vulkan::Device& device, VkExtent2D size, const vulkan::Formats& twinFormats)
    : canvas(device, size, VK_FORMAT_R8G8B8A8_SRGB, VK_FORMAT_D32_SFLOAT), device_(device), twinFormats_(twinFormats) {}

void VulkanRenderer::upload(const HostScene& scene) {
    const std::size_t bytes = scene.vertex_count * sizeof(HostVertex);
    if (bytes > vertices_.mapped.size()) vertices_ = vulkan::Buffer(device_, bytes, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT);
    if (bytes > 0) std::memcpy(vertices_.mapped.data(), scene.vertices, bytes);

    const bool hasPipelines = !images_.empty();
    while (images_.size() < scene.image_count) {
        const HostImage& source = scene.images[images_.size()];
        const VkExtent2D size{static_cast<std::uint32_t>(source.width), static_cast<std::uint32_t>(source.height)};
        vulkan::Image& image = images_.emplace_back(device_, size, VK_FORMAT_R8G8B8A8_SRGB, VK_IMAGE_USAGE_SAMPLED_BIT);
        image.write(device_, std::as_bytes(std::span(source.pixels, std::size_t{4} * size.width * size.height)));
        bindings_.emplace_back(device_, std::vector<VkBuffer>(), std::vector<VkImageView>{image.view});
    }
    if (hasPipelines || images_.empty()) return;
    twinPipeline_ = {device_, surfaceOptions(shaders::twinFrag, twinFormats_, bindings_.front())};
    vulkan::Pipeline::Options options = surfaceOptions(shaders::sceneFrag, canvas.formats(), bindings_.front());
    for (const bool blended : {false, true}) {
        for (const bool writesDepth : {false, true}) {
            options.blended = blended;
            options.writesDepth = writesDepth;
            scenePipelines_[blended][writesDepth] = {device_, options};
        }
    }
}

void VulkanRenderer::submit(VkCommandBuffer commands, const vulkan::Pipeline& pipeline, const HostDraw& draw,
                            std::uint32_t code) const {
    const VkDeviceSize start = 0;
    pipeline.bind(commands, &bindings_[draw.image]);
    pipeline.push(commands,
                  DrawConstants{viewProjection_, code, scrim::coverCode, draw.cutoff, draw.twin_cutoff, draw.opacity});
    device_.CmdBindVertexBuffers(commands, 0, 1, vertices_.handle.address(), &start);
    device_.CmdDraw(commands, draw.count, 1, draw.first, 0);
}

void VulkanRenderer::drawScene(VkCommandBuffer commands, const HostScene& scene) {
    upload(scene);
    projection = openGlToVulkan * glm::make_mat4(scene.projection);
    viewProjection_ = projection * glm::make_mat4(scene.view);
    canvas.begin(commands, {{}, canvas.color.extent}, {0, 0, 0, 1}, 1);
    for (const HostDraw& draw : std::span(scene.draws, scene.draw_count))
        submit(commands, scenePipelines_[draw.blended][draw.writes_depth], draw, 0);
    device_.CmdEndRenderPass(commands);
}

void VulkanRenderer::drawTwin(VkCommandBuffer commands, const HostActor& actor, std::uint32_t code) const {
    for (const HostDraw& draw : std::span(actor.twin, actor.twin_count)) submit(commands, twinPipeline_, draw, code);
}

}  // namespace hosts
