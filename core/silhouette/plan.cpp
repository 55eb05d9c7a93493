#include "silhouette/plan.hpp"

#include <cmath>

namespace scrim::silhouette {
namespace {

/// The count reads a box's words in side x side parts, four at a time, and the rail adds the parts 16 at a time. This
/// side makes the two loops about as long as each other.
std::uint32_t countSideFor(const Rect& words) {
    const int count = words.width() * words.height();
    int side = 4;
    while (side < tileSize && side * side * side * side < 4 * count) side += 4;
    return side;
}

RailState restoredState(std::span<const Rail> restored, CharacterId id) {
    const auto place =
        std::partition_point(restored.begin(), restored.end(), [&](const Rail& rail) { return rail.id < id; });
    return place != restored.end() && place->id == id ? packRail(*place) : RailState{};
}

}  // namespace

float saturate(float value) {
    return value > 0 ? std::min(value, 1.0F) : 0;
}

Plan::Plan(int capacity) : slotEntries((capacity + 3) / 4 * 4) {
    slots.reserve(capacity);
    twins.reserve(capacity);
}

void Plan::make(const Frame& frame, const Camera* camera, const Palette& palette, const Roster& roster,
                std::span<const Rail> restored) {
    setConstants(frame, camera, palette);
    const Rect grid = camera ? Rect{0, 0, frame.viewport.width, frame.viewport.height}.toTiles() : Rect{};
    reach.reset(grid.right, grid.top);
    placeMembers(frame, camera, palette, roster, restored);
    if (camera && frame.debugView != DebugView::None && frame.debugView != DebugView::Layers) reach.add(grid);
    constants.loneOwner = slots.size() == 1 ? slots[0].owner : 0;
    constants.surveyed = reach.bounds();

    runs.clear();
    runs.reserve(2 * static_cast<std::size_t>(grid.right / 2 + 1) * grid.top);  // Every other tile, twice.
    reach.appendBlocks(runs);
    blocks = runs.size();
    reach.appendRuns(runs, tilesInRun);

    twins.clear();
    twins.reserve(frame.characters.size() + frame.blockers.size());
    if (camera && anyoneOnScreen()) listTwins(frame, *camera, palette, roster);
}

void Plan::setConstants(const Frame& frame, const Camera* camera, const Palette& palette) {
    if (camera) {
        constants.unproject = camera->unproject();
        constants.perspective = camera->perspective() ? 1 : 0;
    }
    constants.origin = {frame.viewport.x, frame.viewport.y};
    constants.size = {frame.viewport.width, frame.viewport.height};
    constants.depthToNearness = frame.depthConvention.reversed ? std::array{1.0F, 0.0F} : std::array{-1.0F, 1.0F};
    constants.logarithmicRange = std::log2(1 + frame.depthConvention.logarithmicFar);
    constants.strength = saturate(frame.strength);
    constants.deltaSeconds = frame.deltaSeconds > 0 ? std::min(frame.deltaSeconds, longestStep) : 0;
    constants.deltaTicks = toTicks(constants.deltaSeconds);
    constants.maxRadius = 0;
    constants.debugView = static_cast<int>(frame.debugView);
    std::copy(palette.styles().begin(), palette.styles().end(), constants.styles.begin());
}

void Plan::placeMembers(const Frame& frame, const Camera* camera, const Palette& palette, const Roster& roster,
                        std::span<const Rail> restored) {
    const Rect viewport{0, 0, frame.viewport.width, frame.viewport.height};
    slots.clear();
    for (const Roster::Member& member : roster.members()) {
        const Character& character = frame.characters[member.index];
        const float opacity = saturate(character.opacity) * saturate(member.presence);
        slotEntries[member.slot] = member.style | static_cast<std::uint32_t>(std::lround(opacity * 0xffff)) << 16;
        SlotRecord& record = slots.emplace_back();
        record.owner = firstOwner + member.slot;
        if (member.isNew) record.start = restoredState(restored, member.id);

        const Rect box = camera ? camera->boxOf(character.bounds) : Rect{};
        if (box.empty()) continue;
        const Rect tiles = box.toTiles();
        record.words = {tiles.left, box.bottom, tiles.right, box.top};
        record.side = countSideFor(record.words);
        const int radius = palette.styles()[member.style].radius;
        constants.maxRadius = std::max(constants.maxRadius, radius);
        // The box has a pixel to spare already.
        reach.add(box.grown(std::max(radius - 1, 0)).within(viewport).toTiles());
    }
}

void Plan::listTwins(const Frame& frame, const Camera& camera, const Palette& palette, const Roster& roster) {
    const auto matters = [&](const std::optional<Bounds>& bounds) {
        const Rect box = camera.boxOf(bounds);
        return !box.empty() && reach.touches(box.toTiles());
    };
    const bool showsLuma = frame.debugView == DebugView::Luma;
    const auto members = roster.members();
    std::size_t next = 0;
    for (std::size_t index = 0; index < frame.characters.size(); ++index) {
        Twin twin{.index = index, .id = frame.characters[index].id, .wantsColor = showsLuma};
        if (next < members.size() && members[next].index == index) {
            twin.code = slots[next].owner;
            twin.wantsColor = showsLuma || palette.wantsColor(members[next].style);
            twin.wantsNormal = palette.wantsNormal(members[next].style);
            if (slots[next++].side > 0) twins.push_back(twin);
        } else if (matters(frame.characters[index].bounds)) {
            twins.push_back(twin);
        }
    }
    for (std::size_t index = 0; index < frame.blockers.size(); ++index) {
        if (matters(frame.blockers[index].bounds)) twins.push_back({.kind = Twin::Kind::Blocker, .index = index});
    }
}

}  // namespace scrim::silhouette
