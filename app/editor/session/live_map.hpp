#pragma once

#include <optional>
#include <string>

#include "analysis/occlusion_map.hpp"
#include "editor/session/preview.hpp"

namespace scrim::editor {

/// The occlusion map in the editor: keeps it up to date on another thread, and lays it over the picture.
class LiveMap {
public:
    /// `wake` is called on the other thread when poll() has something new.
    LiveMap(Document& document, Preview& preview, Dialogs& dialogs, std::function<void()> wake)
        : document_(document), preview_(preview), dialogs_(dialogs), jobs_(std::move(wake)) {}

    analysis::OcclusionOptions options;
    bool pinned = false;  ///< It shows though its panel is closed.
    /// Runs on the other thread. A test puts one here that fails.
    std::function<decltype(analysis::mapOcclusion)> make = analysis::mapOcclusion;

    /// Takes in a finished map. Returns whether there is anything new to show.
    bool poll() { return jobs_.poll(); }
    /// Once a frame. It works only while it is shown.
    void advance(bool dragging, bool panelIsOpen);
    /// Nothing while no map is being made.
    std::optional<float> progress() const;
    void cancel();
    bool wasCancelled() const { return cancelled_; }
    /// A sentence on why the last map could not be made; empty if it could.
    const std::string& failure() const { return failure_; }
    void remake() { mapped_.reset(); }

    const analysis::OcclusionMap& map() const { return map_; }
    /// The look's `minHiddenShare` for the view target.
    float threshold() const { return threshold_; }
    Color colorOf(const analysis::OcclusionCell& cell) const;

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

    Document& document_;
    Preview& preview_;
    Dialogs& dialogs_;
    analysis::OcclusionMap map_;
    std::optional<Inputs> mapped_;
    float threshold_ = 0;
    bool shown_ = false;
    bool cancelled_ = false;
    std::string failure_;
    Jobs jobs_;
};

}  // namespace scrim::editor
