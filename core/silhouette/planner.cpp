#include "silhouette/planner.hpp"

#include <cmath>

namespace scrim::silhouette {
namespace {

RailState restoredState(std::span<const Rail> restored, CharacterId id) {
    const Rail* rail = findRail(restored, id);
    return rail ? packRail(*rail) : RailState{};
}

bool showsEveryTwin(DebugView view) {
    return view != DebugView::None && view != DebugView::Layers;
}

}  // namespace

void Planner::place(const Input& input) {
    const Frame& frame = input.frame;
    ++plan_.number;
    plan_.viewport = frame.viewport;
    plan_.depthConvention = frame.depthConvention;
    plan_.styles = input.palette.styles().size();
    plan_.copiesRails = input.copiesRails;
    plan_.slotEntries.resize(static_cast<std::size_t>(input.roster.capacity() + 3) / 4 * 4);
    plan_.slotsInUse = 0;

    bool anyOccluder = false, anyCharacter = input.camera && showsEveryTwin(frame.debugView);
    boxes_.clear();
    boxes_.reserve(input.roster.capacity());
    for (const Roster::Member& member : input.roster.members()) {
        const Character& character = frame.characters[member.index];
        const float opacity = held(character.opacity);
        plan_.slotEntries[member.slot] = toSlotEntry(member.style, opacity * held(member.presence), member.selected);
        plan_.slotsInUse = std::max(plan_.slotsInUse, member.slot + 1);
        const Rect& box =
            boxes_.emplace_back(input.camera && opacity > 0 ? input.camera->boxOf(character.bounds) : Rect{});
        if (!box.empty()) (character.occluder ? anyOccluder : anyCharacter) = true;
    }

    const std::size_t count = anyOccluder && anyCharacter ? 2 : anyCharacter || !boxes_.empty() ? 1 : 0;
    for (std::size_t index = 0; index < count; ++index) {
        Round& round = rounds_[index];
        const bool occluders = anyOccluder && index == 0;
        setConstants(round, input);
        paints_[index] = placeMembers(round, input, occluders, index + 1 == count);
        listTwins(round, input, occluders);
    }
    plan_.rounds = std::span(rounds_).first(count);
}

void Planner::schedule(const Targets& targets, Features features) {
    using Extent = Schedule::Extent;
    for (std::size_t index = 0; index < plan_.rounds.size(); ++index) {
        Round& round = rounds_[index];
        round.constants.depthStep = targets.depthStep;
        round.schedule = {round.reach.empty() ? Extent::Rails
                          : paints_[index]    ? Extent::Paint
                                              : Extent::Counts,
                          features | (round.constants.tinted != 0 ? Tinted : Features{})};
    }
}

void Planner::setConstants(Round& round, const Input& input) const {
    const Frame& frame = input.frame;
    FrameConstants& constants = round.constants;
    if (input.camera) {
        constants.unproject = input.camera->lens().unproject();
        constants.perspective = input.camera->lens().perspective() ? 1 : 0;
    }
    constants.origin = {frame.viewport.x, frame.viewport.y};
    constants.size = {frame.viewport.width, frame.viewport.height};
    constants.depthToNearness = frame.depthConvention.reversed ? std::array{1.0F, 0.0F} : std::array{-1.0F, 1.0F};
    constants.logarithmicRange = std::log2(1 + frame.depthConvention.logarithmicFar);
    constants.strength = held(frame.strength);
    constants.deltaSeconds = held(input.deltaSeconds, longestStep);
    constants.deltaTicks = toTicks(constants.deltaSeconds);
    constants.capacity = input.roster.capacity();
    constants.debugView = static_cast<int>(frame.debugView);
    std::copy(input.palette.styles().begin(), input.palette.styles().end(), constants.styles.begin());
}

bool Planner::placeMembers(Round& round, const Input& input, bool occluders, bool isLast) const {
    const Frame& frame = input.frame;
    const Rect viewport = input.camera ? Rect{0, 0, frame.viewport.width, frame.viewport.height} : Rect{};
    FrameConstants& constants = round.constants;
    constants.maxRadius = constants.tinted = 0;
    round.reach.reset(viewport.toTiles().right, viewport.toTiles().top);
    round.slots.clear();
    round.slots.reserve(input.roster.capacity());
    bool anySelected = false;
    std::size_t onScreen = 0;
    for (const Roster::Member& member : input.roster.members()) {
        const Character& character = frame.characters[member.index];
        const Rect& box = boxes_[round.slots.size()];
        SlotRecord& record = round.slots.emplace_back();
        record.owner = firstOwner + member.slot;
        // Each rail steps once: in the round that draws its twin, or else in the last.
        if (box.empty() ? !isLast : character.occluder != occluders) {
            record.start = leaveAlone;
            continue;
        }
        if (member.isNew) record.start = restoredState(input.restored, member.id);
        if (box.empty()) continue;

        const auto [red, green, blue] = character.tint;
        record.tint = {held(red, brightestTint), held(green, brightestTint), held(blue, brightestTint)};
        if (red != 1 || green != 1 || blue != 1) constants.tinted = 1;
        record.words = {box.toTiles().left, box.bottom, box.toTiles().right, box.top};
        constants.loneOwner = ++onScreen == 1 ? record.owner : 0;
        anySelected = anySelected || member.selected;
        const StyleConstants& style = input.palette.styles()[member.style];
        const int radius = member.selected ? style.radius : 0;
        constants.maxRadius = std::max(constants.maxRadius, radius);
        // The box has a pixel to spare already. A smooth edge paints one pixel farther.
        round.reach.add(box.grown(std::max(radius - 1 + style.smoothEdges, 0)).within(viewport).toTiles());
    }
    if (onScreen == 0) constants.loneOwner = 0;
    if (input.camera && !occluders && showsEveryTwin(frame.debugView)) round.reach.add(viewport.toTiles());
    constants.surveyed = round.reach.bounds();
    return frame.debugView != DebugView::None || (anySelected && constants.strength > 0);
}

// At equal depths the last drawn wins. So an occluder that is also a blocker comes after the blockers, and owns its
// pixels.
void Planner::listTwins(Round& round, const Input& input, bool occluders) const {
    const Frame& frame = input.frame;
    round.twins.clear();
    round.twins.reserve(frame.characters.size() + frame.blockers.size());
    round.codes.assign(frame.characters.size(), noTwinCode);
    if (round.reach.empty()) return;

    const auto matters = [&](const std::optional<Bounds>& bounds) {
        const Rect box = input.camera->boxOf(bounds);
        return !box.empty() && round.reach.touches(box.toTiles());
    };
    const auto listBlockers = [&] {
        for (std::size_t index = 0; index < frame.blockers.size(); ++index) {
            if (matters(frame.blockers[index].bounds)) round.twins.push_back({Twin::Kind::Blocker, index});
        }
    };
    if (occluders) listBlockers();
    const bool showsLuma = frame.debugView == DebugView::Luma;
    const auto members = input.roster.members();
    std::size_t next = 0;
    for (std::size_t index = 0; index < frame.characters.size(); ++index) {
        const Character& character = frame.characters[index];
        Twin twin{.index = index, .id = character.id, .wantsColor = showsLuma};
        const bool isMember = next < members.size() && members[next].index == index;
        if (isMember && !round.slots[next].words.empty()) {
            const Roster::Member& member = members[next];
            twin.code = round.slots[next].owner;
            twin.wantsColor = showsLuma || (member.selected && input.palette.wantsColor(member.style));
            twin.wantsNormal = member.selected && input.palette.wantsNormal(member.style);
        } else if (character.occluder || held(character.opacity) == 0 || !matters(character.bounds)) {
            twin.code = noTwinCode;
        }
        next += isMember ? 1 : 0;
        round.codes[index] = twin.code;
        if (twin.code != noTwinCode) round.twins.push_back(twin);
    }
    if (!occluders) listBlockers();
}

}  // namespace scrim::silhouette
