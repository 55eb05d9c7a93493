#include "silhouette/roster.hpp"

#include <algorithm>
#include <utility>

namespace scrim::silhouette {
namespace {

constexpr int firstCapacity = 32;

}  // namespace

Roster::Roster(std::optional<int> cap) : limit_(cap.value_or(maxCapacity)) {
    grow(cap.value_or(firstCapacity));
}

void Roster::grow(std::size_t capacity) {
    takenIn_.resize(capacity);
    members_.reserve(capacity);
    overrides_.reserve(capacity);
    for (std::vector<Entry>& table : tables_) {
        for (const Entry& entry : std::exchange(table, std::vector<Entry>(2 * capacity))) {
            if (entry.frame == frame_ - 1) entryFor(entry.id, entry.frame) = entry;
        }
    }
}

std::size_t Roster::overrideAtOrAfter(CharacterId id) const {
    const auto isBefore = [&](const Override& each) { return each.id < id; };
    return std::partition_point(overrides_.begin(), overrides_.end(), isBefore) - overrides_.begin();
}

void Roster::setOverride(CharacterId id, std::optional<bool> show) {
    const auto place = overrides_.begin() + static_cast<std::ptrdiff_t>(overrideAtOrAfter(id));
    const bool known = place != overrides_.end() && place->id == id;
    if (known && show) {
        place->show = *show;
    } else if (known) {
        overrides_.erase(place);
    } else if (show) {
        const bool listed = std::find(listed_.begin(), listed_.end(), id) != listed_.end();
        overrides_.insert(place, {.id = id, .show = *show, .listedIn = listed ? frame_ : 0});
    }
}

std::optional<bool> Roster::overrideOf(CharacterId id) const {
    const std::size_t place = overrideAtOrAfter(id);
    if (place == overrides_.size() || overrides_[place].id != id) return std::nullopt;
    return overrides_[place].show;
}

std::optional<bool> Roster::noteOverride(CharacterId id) {
    const std::optional<bool> show = overrideOf(id);
    if (show) overrides_[overrideAtOrAfter(id)].listedIn = frame_;
    return show;
}

/// The id's entry in that frame's table, or the empty one where it would go.
Roster::Entry& Roster::entryFor(CharacterId id, std::uint64_t frame) {
    std::vector<Entry>& table = tables_[frame % 2];
    const std::uint64_t hash = id * 0x9e3779b97f4a7c15U >> 32;
    auto place = static_cast<std::size_t>(hash * table.size() >> 32);
    while (table[place].frame == frame && table[place].id != id) place = (place + 1) % table.size();
    return table[place];
}

void Roster::seat(Member& member, int slot) {
    Entry& entry = entryFor(member.id, frame_);
    if (entry.frame == frame_) {
        ++faults_.repeated;
        return;
    }
    entry = {.id = member.id, .frame = frame_, .slot = slot};
    member.slot = slot;
    takenIn_[slot] = frame_;
    ++seated_;
}

void Roster::enlist(const Frame& frame, const Palette& palette) {
    members_.clear();
    listed_.resize(frame.characters.size());
    faults_ = {.unlistedViewTarget = frame.viewTarget && palette.section()};
    for (std::size_t index = 0; index < frame.characters.size(); ++index) {
        Character character = frame.characters[index];
        listed_[index] = character.id;
        const std::optional<bool> remembered = noteOverride(character.id);
        if (!character.silhouette) character.silhouette = remembered;
        const bool isViewTarget = character.id == frame.viewTarget;
        const Selection selection = select(palette.section(), character, isViewTarget);
        if (selection.selected || character.watched)
            members_.push_back(
                {character.id, index, palette.styleOf(selection), selection.presence, selection.selected});

        if (isViewTarget) faults_.unlistedViewTarget = false;
        if (selection.style && !selection.group && faults_.unknownGroup.empty()) faults_.unknownGroup = character.group;
    }
    std::erase_if(overrides_, [&](const Override& each) { return each.listedIn != 0 && each.listedIn != frame_; });
}

void Roster::update(const Frame& frame, const Palette& palette) {
    ++frame_;
    seated_ = 0;
    enlist(frame, palette);
    while (takenIn_.size() < std::min(members_.size(), limit_)) grow(2 * takenIn_.size());

    // Those who had a slot keep it, but the last of them makes way for a view target that would find none.
    const bool targetNeedsSlot = std::any_of(members_.begin(), members_.end(), [&](const Member& member) {
        return member.id == frame.viewTarget && entryFor(member.id, frame_ - 1).frame != frame_ - 1;
    });
    for (Member& member : members_) {
        const Entry& before = entryFor(member.id, frame_ - 1);
        member.isNew = before.frame != frame_ - 1;
        if (!member.isNew && seated_ + (targetNeedsSlot ? 1 : 0) < takenIn_.size()) seat(member, before.slot);
    }
    seatNewcomers(frame.viewTarget);
    faults_.dropped = members_.size() - seated_ - faults_.repeated;
    std::erase_if(members_, [](const Member& member) { return member.slot < 0; });
}

void Roster::seatNewcomers(std::optional<CharacterId> viewTarget) {
    int slot = 0;
    for (const bool targetsTurn : {true, false}) {
        for (Member& member : members_) {
            if (seated_ == takenIn_.size()) return;
            if (!member.isNew || (member.id == viewTarget) != targetsTurn) continue;
            while (takenIn_[slot] == frame_) ++slot;
            seat(member, slot);
        }
    }
}

void Roster::vacate() {
    ++frame_;
    members_.clear();
}

}  // namespace scrim::silhouette
