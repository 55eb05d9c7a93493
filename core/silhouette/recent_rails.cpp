#include "silhouette/recent_rails.hpp"

namespace scrim::silhouette {

void RecentRails::note(std::uint64_t frame, const Roster& roster) {
    for (Seating& each : seatings_) each.slots.reserve(roster.capacity());
    rails_.reserve(roster.capacity());
    Seating& seating = seatings_[frame % seatings_.size()];
    seating.frame = frame;
    seating.slots.clear();
    for (const Roster::Member& member : roster.members()) seating.slots.emplace_back(member.id, member.slot);
}

std::span<const Rail> RecentRails::update(Backend& backend, const Plan& latest) {
    const Backend::ArrivedRails arrived = backend.arrivedRails(latest);
    const Seating& seating = seatings_[arrived.frame % seatings_.size()];
    if (arrived.frame > frame_ && seating.frame == arrived.frame) {
        frame_ = arrived.frame;
        rails_.clear();
        for (const auto& [id, slot] : seating.slots) rails_.push_back(unpackRail(id, arrived.records[slot]));
        sortById(rails_);
    }
    if (frame_ + backend.railDelay() < latest.number) rails_.clear();
    return rails_;
}

}  // namespace scrim::silhouette
