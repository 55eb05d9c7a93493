#pragma once

#include "silhouette/backend.hpp"
#include "silhouette/roster.hpp"

namespace scrim::silhouette {

/// Gives ids to rails that arrive some frames late, when their slots may be others'.
class RecentRails {
public:
    /// Remembers who had which slot in that frame.
    void note(std::uint64_t frame, const Roster& roster);
    /// Takes what has arrived, and drops what has grown too old. By id.
    std::span<const Rail> update(Backend& backend, const Plan& latest);

private:
    struct Seating {
        std::uint64_t frame = 0;
        std::vector<std::pair<CharacterId, int>> slots;
    };

    std::array<Seating, longestRailDelay + 1> seatings_;
    std::uint64_t frame_ = 0;
    std::vector<Rail> rails_;
};

}  // namespace scrim::silhouette
