#pragma once

#include <memory>
#include <optional>

#include "analysis/rail_track.hpp"
#include "render/settings.hpp"
#include "stage/scene.hpp"

namespace scrim::analysis {

/// A stage as it is played from the game's camera.
struct Playthrough {
    std::shared_ptr<const stage::Scene> scene;
    Frames frames;
    render::Settings settings;
    std::optional<int> capacity;  ///< As render::Canvas takes it.

    /// Whether both count the same pixels on the same frames.
    bool playsAs(const Playthrough& other) const {
        return scene == other.scene && frames == other.frames && settings.size == other.settings.size &&
               settings.pixelRatio == other.settings.pixelRatio && settings.renderScale == other.settings.renderScale;
    }

    stage::Snapshot snapshotAt(int frame) const {
        const double time = frames.timeOf(frame);
        return scene->snapshot(time, stage::cameraAt(*scene, time, settings.size));
    }
};

}  // namespace scrim::analysis
