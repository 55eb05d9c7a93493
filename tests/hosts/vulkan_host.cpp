// A game on Vulkan. Of Scrim it has scrim/vulkan.hpp.
#include <cstring>
#include <scrim/vulkan.hpp>

#include "player.h"
#include "vulkan_renderer.hpp"

namespace {

scrim::Bounds boundsOf(const HostActor& actor) {
    return {std::to_array(actor.min), std::to_array(actor.max)};
}

scrim::Character characterOf(const HostActor& actor) {
    return {.id = actor.id,
            .bounds = boundsOf(actor),
            .group = actor.group,
            .opacity = actor.opacity,
            .silhouette = actor.overridden ? std::optional(actor.selected) : std::nullopt,
            .tint = {actor.tint[0], actor.tint[1], actor.tint[2]},
            .occluder = actor.occluder};
}

}  // namespace

bool host_play(HostPlayer* player, const HostRequest* request, uint8_t* picture) {
    const scrim::Look look = scrim::loadLook(request->look);
    const hosts::vulkan::Device device;
    scrim::VulkanPass pass(device.passOptions());
    const VkExtent2D size{static_cast<std::uint32_t>(request->width), static_cast<std::uint32_t>(request->height)};
    hosts::VulkanRenderer renderer(device, size, pass.twinFormats());
    const scrim::VulkanTarget target = pass.makeTarget(renderer.canvas.images());
    hosts::vulkan::Commands commands(device);

    while (const HostScene* scene = host_next_frame(player)) {
        std::vector<scrim::Character> characters;
        for (const HostActor& actor : std::span(scene->characters, scene->character_count))
            characters.push_back(characterOf(actor));
        std::vector<scrim::Blocker> blockers;
        for (const HostActor& actor : std::span(scene->blockers, scene->blocker_count))
            blockers.push_back({boundsOf(actor)});

        renderer.drawScene(commands.begin(), *scene);
        const scrim::Frame frame{.viewport = {0, 0, request->width, request->height},
                                 .view = scene->view,
                                 .projection = &renderer.projection[0].x,
                                 .pixelRatio = request->pixel_ratio,
                                 .deltaSeconds = scene->delta_seconds,
                                 .viewTarget = scene->view_target ? std::optional(scene->view_target) : std::nullopt,
                                 .characters = characters,
                                 .blockers = blockers};
        pass.draw(commands, target, look, frame, [&](const scrim::Twin& twin) {
            const HostActor* actors = twin.kind == scrim::Twin::Kind::Blocker ? scene->blockers : scene->characters;
            renderer.drawTwin(commands, actors[twin.index], twin.code);
        });
        commands.submit();
        commands.wait();  // The report wants this frame's own rails.
        for (const scrim::Rail& rail : pass.readRails())
            host_report_rail(player, rail.id, rail.drawnPixels, rail.hiddenPixels, rail.shown);
    }
    const std::vector<std::byte> texels = renderer.readPicture();
    std::memcpy(picture, texels.data(), texels.size());
    return true;
}
