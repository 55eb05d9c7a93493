#include "vulkan/host.hpp"

#include <gtest/gtest.h>

#include <cstring>
#include <glm/gtc/packing.hpp>
#include <glm/packing.hpp>

#include "card_shaders.hpp"
#include "silhouette/reference.hpp"

namespace scrim::test {
namespace {

/// card.glsl's.
struct CardConstants {
    std::array<glm::vec4, 4> corners;
    glm::ivec3 shape;
    std::uint32_t code;
    glm::vec3 color;
    float logarithmicRange;
};

VkFormat inVulkan(GLenum format, bool blueFirst) {
    const std::map<GLenum, VkFormat> formats{
        {GL_RGBA16F, VK_FORMAT_R16G16B16A16_SFLOAT},
        {GL_RGBA8, blueFirst ? VK_FORMAT_B8G8R8A8_UNORM : VK_FORMAT_R8G8B8A8_UNORM},
        {GL_SRGB8_ALPHA8, blueFirst ? VK_FORMAT_B8G8R8A8_SRGB : VK_FORMAT_R8G8B8A8_SRGB},
        {GL_DEPTH_COMPONENT16, VK_FORMAT_D16_UNORM},
        {GL_DEPTH_COMPONENT24, VK_FORMAT_X8_D24_UNORM_PACK32},
        {GL_DEPTH24_STENCIL8, VK_FORMAT_D24_UNORM_S8_UINT},
        {GL_DEPTH_COMPONENT32F, VK_FORMAT_D32_SFLOAT},
        {GL_DEPTH32F_STENCIL8, VK_FORMAT_D32_SFLOAT_S8_UINT}};
    return formats.at(format);
}

HostOptions inVulkan(HostOptions options, const VulkanChoices& choices) {
    options.convention.zeroToOne = true;
    options.yDown = !choices.flippedViewport;
    return options;
}

kit::Device::Options deviceFor(const VulkanChoices& choices) {
    if (!choices.validated) return {choices.dynamicRendering};
    return {choices.dynamicRendering, [](std::string_view message) { ADD_FAILURE() << message; }};
}

}  // namespace

VulkanHost::VulkanHost(const HostOptions& options, const VulkanChoices& choices)
    : Rig(inVulkan(options, choices)), device(deviceFor(choices)), choices_(choices) {
    while (slots_.size() < framesInFlight) slots_.emplace_back(device);
}

VulkanPass::Options VulkanHost::passOptions() {
    VulkanPass::Options options = device.passOptions();
    options.framesInFlight = framesInFlight;
    options.secondaryTwins = choices_.secondaryTwins;
    options.log = [this](const Problem& problem) { logged.push_back(problem); };
    return options;
}

void VulkanHost::resize(int width, int height) {
    options_.width = width;
    options_.height = height;
}

VulkanImages VulkanHost::images() {
    VulkanImages images = slot().canvas->images();
    images.color.layout = choices_.colorLayout;
    images.depth.layout = choices_.depthLayout;
    images.flippedViewport = choices_.flippedViewport;
    return images;
}

void VulkanHost::beginFrame() {
    ++frame_;
    slot().commands.begin();
    slot().secondaries.clear();
    const glm::uvec2 size = glm::ivec2(options_.width, options_.height) + 2 * margin_;
    const auto samples = static_cast<VkSampleCountFlagBits>(std::max(options_.samples, 1));
    std::optional<kit::Canvas>& canvas = slot().canvas;
    if (!canvas || size != glm::uvec2(canvas->color.extent.width, canvas->color.extent.height)) {
        slot().target = {};
        canvas.emplace(device, VkExtent2D{size.x, size.y}, inVulkan(options_.colorFormat, choices_.blueFirst),
                       inVulkan(options_.depthFormat, false), samples);
    }
    if (frame_ > 1) return;
    const bool reversed = options_.convention.reversed;
    scenePipeline_ = {device, {shaders::cardVert, shaders::sceneFrag, canvas->formats(), samples, reversed}};
}

void VulkanHost::beginFrame(VulkanPass& pass) {
    beginFrame();
    if (!slot().target) slot().target = pass.makeTarget(images());
    if (frame_ > 1) return;
    twinPipeline_ = {device,
                     {shaders::cardVert, choices_.hlslTwins ? shaders::twinHlsl : shaders::twinFrag, pass.twinFormats(),
                      VK_SAMPLE_COUNT_1_BIT, options_.convention.reversed}};
}

void VulkanHost::drawCard(VkCommandBuffer into, const kit::Pipeline& pipeline, const Card& card,
                          std::uint32_t code) const {
    CardConstants constants{.shape = {std::max(card.width, 1), std::max(card.height, 1), static_cast<int>(card.form)},
                            .code = code,
                            .color = card.color,
                            .logarithmicRange = std::log2(1 + options_.convention.logarithmicFar)};
    const glm::mat4 toClip = clipFromView() * view();
    const std::array<glm::vec3, 4> corners = cornersOf(card);
    for (int i = 0; i < 4; ++i) constants.corners[i] = toClip * glm::vec4(corners[i], 1);
    for (int i = 0; &pipeline == &scenePipeline_ && gamma() && i < 3; ++i)
        constants.color[i] = encodeSrgb(card.color[i]);
    pipeline.bind(into);
    pipeline.push(into, constants);
    device.CmdDraw(into, 6, 1, 0, 0);
}

void VulkanHost::drawScene(const Scene& scene) {
    kit::Canvas& canvas = *slot().canvas;
    std::array<float, 4> clear = backdrop;
    for (int i = 0; gamma() && i < 3; ++i) clear[i] = encodeSrgb(clear[i]);
    const glm::uvec2 size(options_.width, options_.height);
    canvas.begin(commands(), {{options_.origin.x, options_.origin.y}, {size.x, size.y}}, clear,
                 options_.convention.reversed ? 0 : 1, choices_.flippedViewport);
    const auto draw = [&](const Card& card) { drawCard(commands(), scenePipeline_, card, 0); };
    std::for_each(scene.level.begin(), scene.level.end(), draw);
    std::for_each(scene.blockers.begin(), scene.blockers.end(), draw);
    forEachFigureCard(scene, draw);
    device.CmdEndRenderPass(commands());
    // Where the layout stays there is no barrier, so the pass must bring its own.
    if (choices_.colorLayout != canvas.color.info.layout)
        canvas.color.changeLayout(device, commands(), choices_.colorLayout);
    if (choices_.depthLayout != canvas.depth.info.layout)
        canvas.depth.changeLayout(device, commands(), choices_.depthLayout);
}

VkCommandBuffer VulkanHost::beginSecondary(const VulkanPass& pass) {
    const VulkanTwinFormats formats = pass.twinFormats();
    const VkCommandBufferInheritanceRenderingInfo rendering{
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_INHERITANCE_RENDERING_INFO,
        .colorAttachmentCount = 1,
        .pColorAttachmentFormats = &formats.color,
        .depthAttachmentFormat = formats.depth,
        .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
    const VkCommandBufferInheritanceInfo inherited{VK_STRUCTURE_TYPE_COMMAND_BUFFER_INHERITANCE_INFO,
                                                   formats.renderPass ? nullptr : &rendering, formats.renderPass};
    VkCommandBuffer secondary =
        slot().secondaries.emplace_back(device, VK_COMMAND_BUFFER_LEVEL_SECONDARY).begin(&inherited);
    const VkViewport viewport = pass.twinViewport();
    const VkRect2D scissor = pass.twinScissor();
    device.CmdSetViewport(secondary, 0, 1, &viewport);
    device.CmdSetScissor(secondary, 0, 1, &scissor);
    return secondary;
}

void VulkanHost::drawPass(VulkanPass& pass, const Look& look, const Scene& scene) {
    twins.clear();
    pass.draw(commands(), slot().target, look, describe(scene), [&](const Twin& twin) {
        if (!choices_.secondaryTwins) return drawTwin(commands(), scene, twin);
        VkCommandBuffer secondary = beginSecondary(pass);
        drawTwin(secondary, scene, twin);
        device.EndCommandBuffer(secondary);
        device.CmdExecuteCommands(commands(), 1, &secondary);
    });
}

void VulkanHost::drawTwin(VkCommandBuffer into, const Scene& scene, const Twin& twin) {
    twins.push_back(twin);
    forEachTwinCard(scene, twin,
                    [&](const Card& card, std::uint32_t code) { drawCard(into, twinPipeline_, card, code); });
}

void VulkanHost::render(VulkanPass& pass, const Look& look, const Scene& scene) {
    beginFrame(pass);
    drawScene(scene);
    drawPass(pass, look, scene);
    submit();
    slot().commands.wait();
}

Picture VulkanHost::read(int framesAgo) {
    kit::Image& image = slot(framesAgo).canvas->color;
    const bool halves = options_.colorFormat == GL_RGBA16F;
    const std::size_t size = halves ? 8 : 4;
    const std::vector<std::byte> texels = image.read(device, size);
    const glm::ivec2 extent = glm::ivec2(image.extent.width, image.extent.height) - 2 * margin_;
    Picture picture{extent.x, extent.y};
    for (int y = extent.y - 1; y >= 0; --y) {
        for (int x = 0; x < extent.x; ++x) {
            std::uint64_t bits = 0;
            std::memcpy(&bits, &texels[size * ((options_.origin.y + y) * image.extent.width + options_.origin.x + x)],
                        size);
            glm::vec4 pixel = halves ? glm::unpackHalf4x16(bits) : glm::unpackUnorm4x8(static_cast<glm::uint>(bits));
            if (choices_.blueFirst) std::swap(pixel.r, pixel.b);
            for (int i = 0; (gamma() || !halves) && i < 3; ++i) pixel[i] = decodeSrgb(pixel[i]);
            picture.pixels.push_back(pixel);
        }
    }
    return picture;
}

}  // namespace scrim::test
