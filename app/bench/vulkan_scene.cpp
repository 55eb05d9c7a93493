#include "bench/vulkan_scene.hpp"

#include <cstring>

#include "bench_spirv.hpp"

namespace scrim::bench {
namespace {

template <class Item>
kit::Buffer onGpu(const kit::Device& device, const std::vector<Item>& items, VkBufferUsageFlags usage) {
    return {device, std::as_bytes(std::span(items)), usage};
}

/// Every device can draw to and sample one of these two.
VkFormat sceneDepthFormat(const kit::Device& device) {
    VkFormatProperties properties{};
    device.GetPhysicalDeviceFormatProperties(device.physicalDevice, VK_FORMAT_X8_D24_UNORM_PACK32, &properties);
    const bool has24 = (properties.optimalTilingFeatures & VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT) != 0;
    return has24 ? VK_FORMAT_X8_D24_UNORM_PACK32 : VK_FORMAT_D32_SFLOAT;
}

}  // namespace

VulkanScene::VulkanScene(const kit::Device& device, VkCommandBuffer commands, VulkanPass& pass, const Setup& setup)
    : device_(device),
      commands_(commands),
      crowd_(setup, true),
      canvas_(device, {static_cast<std::uint32_t>(setup.size.width), static_cast<std::uint32_t>(setup.size.height)},
              VK_FORMAT_R16G16B16A16_SFLOAT, sceneDepthFormat(device)),
      target_(pass.makeTarget(canvas_.images())),
      vertices_(onGpu(device, crowd_.figure.vertices, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT)),
      indices_(onGpu(device, crowd_.figure.indices, VK_BUFFER_USAGE_INDEX_BUFFER_BIT)),
      joints_(onGpu(device, crowd_.figure.jointMatrices, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT)),
      places_(onGpu(device, crowd_.toClip, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT)),
      codes_(device, crowd_.toClip.size() * sizeof(std::uint32_t), VK_BUFFER_USAGE_VERTEX_BUFFER_BIT),
      skeleton_(device, {joints_.handle}),
      body_(figurePipeline(spirv::body, canvas_.formats(), false)),
      twin_(figurePipeline(spirv::twin, pass.twinFormats(), false)),
      instancedTwin_(figurePipeline(spirv::instancedTwin, pass.twinFormats(), true)),
      slats_(device, {spirv::screen, spirv::slats, canvas_.formats()}) {}

kit::Pipeline VulkanScene::figurePipeline(std::string_view fragment, const kit::Formats& formats,
                                          bool instanced) const {
    constexpr VkFormat four = VK_FORMAT_R32G32B32A32_SFLOAT;
    kit::Pipeline::Options options{
        .vertex = crowd_.figure.jointMatrices.size() > 1 ? spirv::skinned : spirv::rigid,
        .fragment = fragment,
        .formats = formats,
        .cull = VK_CULL_MODE_FRONT_BIT,  // OpenGL's back, since y points the other way.
        .vertexBuffers = {{0, sizeof(Figure::Vertex)}},
        .attributes = {{0, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(Figure::Vertex, position)},
                       {1, 0, four, offsetof(Figure::Vertex, joints)},
                       {2, 0, four, offsetof(Figure::Vertex, weights)}},
        .bindings = &skeleton_};
    if (instanced) {
        options.vertex = spirv::instanced;
        options.vertexBuffers.push_back({1, sizeof(glm::mat4), VK_VERTEX_INPUT_RATE_INSTANCE});
        options.vertexBuffers.push_back({2, sizeof(std::uint32_t), VK_VERTEX_INPUT_RATE_INSTANCE});
        for (std::uint32_t column = 0; column < 4; ++column)
            options.attributes.push_back({3 + column, 1, four, column * std::uint32_t{sizeof(glm::vec4)}});
        options.attributes.push_back({7, 2, VK_FORMAT_R32_UINT, 0});
    }
    return {device_, options};
}

void VulkanScene::bindFigure(const kit::Pipeline& pipeline) const {
    const std::array<VkBuffer, 3> buffers{vertices_.handle, places_.handle, codes_.handle};
    constexpr std::array<VkDeviceSize, 3> starts{};
    pipeline.bind(commands_, &skeleton_);
    device_.CmdBindVertexBuffers(commands_, 0, 3, buffers.data(), starts.data());
    device_.CmdBindIndexBuffer(commands_, indices_.handle, 0, VK_INDEX_TYPE_UINT32);
}

void VulkanScene::drawFigure(const kit::Pipeline& pipeline, std::size_t character, std::uint32_t code) const {
    if (character == 0) bindFigure(pipeline);
    const struct {
        glm::mat4 toClip;
        std::uint32_t code;
    } constants{crowd_.toClip[character], code};
    pipeline.push(commands_, constants);
    device_.CmdDrawIndexed(commands_, static_cast<std::uint32_t>(crowd_.figure.indices.size()), 1, 0, 0, 0);
}

void VulkanScene::draw() {
    canvas_.begin(commands_, area(), groundColor, 1);
    for (std::size_t character = 0; character < crowd_.toClip.size(); ++character) drawFigure(body_, character, 0);
    if (crowd_.slatDepth) {
        slats_.bind(commands_);
        slats_.push(commands_, *crowd_.slatDepth);
        device_.CmdDraw(commands_, 3, 1, 0, 0);
    }
    device_.CmdEndRenderPass(commands_);
}

void VulkanScene::drawTwin(std::size_t character, std::uint32_t code) const {
    drawFigure(twin_, character, code);
}

// A game needs room for each frame in flight. These codes are the same in all.
void VulkanScene::drawInstancedTwins(std::span<const std::uint32_t> codes) const {
    std::memcpy(codes_.mapped.data(), codes.data(), codes.size_bytes());
    bindFigure(instancedTwin_);
    device_.CmdDrawIndexed(commands_, static_cast<std::uint32_t>(crowd_.figure.indices.size()),
                           static_cast<std::uint32_t>(codes.size()), 0, 0, 0);
}

Pixels VulkanScene::readPixels() {
    const std::vector<std::byte> bytes = canvas_.color.read(device_, 4 * sizeof(std::uint16_t));
    Pixels pixels(bytes.size() / sizeof(std::uint16_t));
    std::memcpy(pixels.data(), bytes.data(), bytes.size());
    return pixels;
}

}  // namespace scrim::bench
