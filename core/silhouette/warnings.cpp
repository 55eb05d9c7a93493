#include "silhouette/warnings.hpp"

#include "look/lens.hpp"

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

// A minimised window has no aspect, so its projection or its pixel ratio is seldom finite.
void warnAboutEmptyViewport(look::Reporter& reporter, const Frame& frame) {
    if (frame.characters.empty() || !(frame.pixelRatio > 0) || !look::isFinite(look::widened(frame.projection))) return;
    reporter.log(Severity::Warning, "empty-viewport", {},
                 [] { return "The frame's viewport is empty, so nothing is drawn. Set it as the scene's was."; });
}

void warnAboutTargets(look::Reporter& reporter, const Frame& frame, const Targets& targets) {
    const int right = frame.viewport.x + frame.viewport.width, top = frame.viewport.y + frame.viewport.height;
    if (targets.width == 0 || (right <= targets.width && top <= targets.height)) return;
    reporter.log(Severity::Warning, "oversized-viewport", {}, [&] {
        return "The frame's viewport reaches to " + std::to_string(right) + " x " + std::to_string(top) +
               ", but its targets are only " + std::to_string(targets.width) + " x " + std::to_string(targets.height) +
               ".";
    });
}

}  // namespace scrim::silhouette
