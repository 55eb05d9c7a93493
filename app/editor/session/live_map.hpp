#pragma once

#include <imgui.h>

#include <optional>
#include <string>

#include "analysis/occlusion_map.hpp"
#include "editor/document/jobs.hpp"

namespace scrim::editor {

class Workspace;

/// The occlusion map in the editor: keeps it up to date on another thread, and lays it over the picture.
class OcclusionView {
public:
    explicit OcclusionView(Workspace& workspace);

    analysis::OcclusionOptions options;

    /// Once a frame. It works only while it is shown.
    void update(bool shown);
    /// Nothing while no map is being made.
    std::optional<float> progress() const;
    void cancel();
    bool wasCancelled() const { return cancelled_; }
    /// Why the last map could not be made; empty if it could.
    const std::string& failure() const { return failure_; }
    void remake() { mapped_.reset(); }

    const analysis::OcclusionMap& map() const { return map_; }
    /// The look's `minHiddenShare` for the view target.
    float threshold() const { return threshold_; }
    ImU32 colorOf(const analysis::OcclusionCell& cell) const;

    /// The cell that the ray meets before anything else; null if none, or if the map is not shown.
    const analysis::OcclusionCell* cellAlong(const stage::Ray& ray) const;
    /// Stands the view target there, as a step of undo.
    void standAt(const analysis::OcclusionCell& cell);

private:
    /// What a map depends on. Where the view target stands within it does not count.
    struct Inputs {
        stage::Stage stage;
        std::uint64_t models = 0;
        analysis::OcclusionOptions options;
        /// The axis of its model that points up, in hundredths: a tilt changes it, a turn on the spot does not.
        glm::ivec3 ownUp{0};

        bool operator==(const Inputs&) const = default;
    };

    Inputs inputs() const;
    void start();
    void layOverPicture();

    Workspace& workspace_;
    analysis::OcclusionMap map_;
    std::optional<Inputs> mapped_;
    float threshold_ = 0;
    bool shown_ = false;
    bool cancelled_ = false;
    std::string failure_;
    Jobs jobs_;
};

}  // namespace scrim::editor
