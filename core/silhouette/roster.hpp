#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "silhouette/palette.hpp"

namespace scrim::silhouette {

/// Who is selected or watched, and the slot that holds each one's rail for as long as it stays so.
class Roster {
public:
    struct Member {
        CharacterId id = 0;
        std::size_t index = 0;  ///< Into Frame::characters.
        int style = 0;
        float presence = 1;
        bool selected = true;  ///< Else only watched.
        int slot = -1;
        bool isNew = true;  ///< To its slot, in this frame.
    };

    /// What the last update found wrong with its list.
    struct Faults {
        std::size_t dropped = 0;   ///< Members that got no slot, for want of room
        std::size_t repeated = 0;  ///< and for a repeated id.
        bool unlistedViewTarget = false;
        std::string_view unknownGroup;  ///< The first; it points into the frame.
    };

    /// Without a `cap` it grows to maxCapacity.
    explicit Roster(std::optional<int> cap);

    void setOverride(CharacterId id, std::optional<bool> show);
    std::optional<bool> overrideOf(CharacterId id) const;

    /// Takes time linear in the characters, and allocates only when there are more than ever before.
    void update(const Frame& frame, const Palette& palette);
    /// Frees every slot.
    void vacate();

    /// In the order of the frame's list.
    std::span<const Member> members() const { return members_; }
    /// Every slot is below this.
    int capacity() const { return static_cast<int>(takenIn_.size()); }
    const Faults& faults() const { return faults_; }

private:
    struct Override {
        CharacterId id = 0;
        bool show = false;
        std::uint64_t listedIn = 0;  ///< The last frame that listed it; 0 while it waits for its character.
    };
    /// Of an open-addressed table. One from another frame counts as empty, so no table is ever cleared.
    struct Entry {
        CharacterId id = 0;
        std::uint64_t frame = 0;
        int slot = 0;
    };

    std::size_t overrideAtOrAfter(CharacterId id) const;
    void enlist(const Frame& frame, const Palette& palette);
    void grow(std::size_t capacity);
    std::optional<bool> noteOverride(CharacterId id);
    Entry& entryFor(CharacterId id, std::uint64_t frame);
    void seat(Member& member, int slot);
    void seatNewcomers(std::optional<CharacterId> viewTarget);

    std::size_t limit_;
    std::uint64_t frame_ = 2;
    std::vector<Override> overrides_;  ///< By id.
    std::vector<CharacterId> listed_;  ///< In the last frame.
    std::vector<Member> members_;
    std::vector<std::uint64_t> takenIn_;        ///< For each slot, the last frame in which it was.
    std::array<std::vector<Entry>, 2> tables_;  ///< For even and odd frames.
    std::size_t seated_ = 0;
    Faults faults_;
};

}  // namespace scrim::silhouette
