#include "silhouette/warnings.hpp"

namespace scrim::silhouette {
namespace {

void warnIfHeld(look::Reporter& reporter, const char* name, float value, float most = 1) {
    if (value == held(value, most)) return;
    reporter.log(Severity::Warning, "clamped", name, [&] {
        return std::string(name) + " is " + std::to_string(value) + ", and is held to 0.." +
               std::to_string(static_cast<int>(most)) + ".";
    });
}

}  // namespace

void warnAboutCharacters(look::Reporter& reporter, const Frame& frame, const Roster& roster) {
    const Roster::Faults& faults = roster.faults();
    if (faults.dropped > 0) {
        reporter.log(Severity::Warning, "too-many-characters", {}, [&] {
            return std::to_string(faults.dropped) +
                   " selected characters show no silhouette: the pass has a capacity of " +
                   std::to_string(roster.capacity()) + ".";
        });
    }
    if (faults.repeated > 0) {
        reporter.log(Severity::Warning, "repeated-id", {},
                     [] { return "Two characters have one id; only the first shows a silhouette."; });
    }
    if (faults.unlistedViewTarget) {
        reporter.log(Severity::Warning, "unlisted-view-target", {}, [&] {
            return "The view target, " + std::to_string(*frame.viewTarget) +
                   ", is not the id of any of the frame's characters, so it shows no silhouette.";
        });
    }
    if (!faults.unknownGroup.empty()) {
        reporter.log(Severity::Warning, "unknown-group", {}, [&] {
            return "A character is in the group \"" + std::string(faults.unknownGroup) +
                   "\", which the look lacks, so the look's `characters` decides whether it shows a silhouette.";
        });
    }
    warnIfHeld(reporter, "strength", frame.strength);
    for (const Roster::Member& member : roster.members()) {
        const Character& character = frame.characters[member.index];
        warnIfHeld(reporter, "opacity", character.opacity);
        for (const float part : {character.tint.red, character.tint.green, character.tint.blue})
            warnIfHeld(reporter, "tint", part, brightestTint);
    }
}

}  // namespace scrim::silhouette
