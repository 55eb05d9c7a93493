#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "editor/document/watch.hpp"
#include "editor/session/adaptive_scale.hpp"
#include "editor/session/pass_time.hpp"
#include "editor/session/picture.hpp"
#include "editor/session/playback.hpp"
#include "render/renderer.hpp"

namespace scrim::editor {

/// A player's screen.
struct Device {
    std::string name;
    glm::ivec2 size{0};
    float density = 1;
};

/// A second look, B, shown beside the one that is being edited.
struct Comparison {
    enum class Source { Saved, Base, Other };

    Source source = Source::Other;
    std::string name;
    Look look;
    float wipe = 0.5F;  ///< B lies to the right of this share of the width.

    /// For Source::Other: its file or built-in name, a watch on that and its bases, and the silhouette that it
    /// borrows while it has none.
    std::filesystem::path file;
    Watch watch;
    std::optional<LookCharacterSilhouette> borrowed;
};

/// The viewport's picture. Change its public members freely: render() draws again when the picture would differ.
class Preview {
public:
    Preview(const gl::Api& gl, render::Renderer& renderer);

    Playback playback;
    /// Without one, the picture is from the game's camera.
    std::optional<stage::View> freeView;
    /// Without one, the picture has the viewport's size and the display's density.
    std::optional<Device> device;
    render::Quality quality = render::Quality::High;
    float renderScale = 1;
    bool adaptsScale = true;
    float strength = 1;
    DebugView debugView = DebugView::None;
    render::ColorVision colorVision = render::ColorVision::Normal;
    std::optional<Comparison> comparison;

    /// The rails that playing to a time from the game's camera gives, if they are known yet. Without them, a paused
    /// picture shows the state that the rails would settle in. Call invalidate() when its answers change.
    std::function<std::optional<std::vector<Rail>>(const Look& look, double time)> railsAt;
    /// Steps the rails by the wall clock and draws every frame, even when paused: for walking a character by hand.
    bool liveRails = false;

    void setScene(std::shared_ptr<const stage::Scene> scene);
    void setLook(const Look& look) { look_ = look; }
    /// The viewport's size in framebuffer pixels.
    void setRoom(glm::ivec2 size) { room_ = size; }
    void setOverlay(std::vector<render::OverlayVertex> triangles);
    void invalidate() { drawn_.reset(); }

    /// What the picture is drawn with when it is at rest, without the overlay.
    render::Settings settings() const;
    stage::View view() const;
    /// Now, from view(). It lasts until the scene, the time or the view changes.
    const stage::Snapshot& snapshot();
    /// Leaves the game's camera, if need be, without a jump; and returns the view, to be changed.
    stage::View& takeFreeView();
    void frame(const model::Bounds& box);

    /// Brings the picture up to date. Returns whether it changed. Throws scrim::Error if the driver refuses.
    bool render(double elapsedSeconds);

    const Picture& picture() const { return main_.picture; }
    const Picture& comparedPicture() const { return compared_.picture; }
    /// What the silhouette pass takes on the GPU.
    std::optional<float> passMilliseconds() const { return passTime_.milliseconds(); }
    /// Of the selected characters in the picture, by Instance::id.
    const std::vector<Rail>& rails() const { return main_.rails; }
    const std::vector<Rail>& comparedRails() const { return compared_.rails; }
    const Rail* railOf(std::uint64_t id) const;
    /// Whether B is what shows at that share of the picture's width.
    bool showsComparedAt(float share) const { return comparison && share >= comparison->wipe; }
    /// Below 1 while the picture is in motion and would be too slow at its full size.
    float motionScale() const { return motionScale_; }
    std::size_t picturesDrawn() const { return picturesDrawn_; }
    /// The picture at rest, without overlays.
    model::Image capture();

private:
    /// What moves the picture, as against what restyles it.
    struct Motion {
        std::shared_ptr<const stage::Scene> scene;
        double time = 0;
        stage::View view;

        bool operator==(const Motion&) const = default;
    };
    struct Inputs {
        Motion motion;
        Look look;
        std::optional<Look> comparedLook;
        glm::ivec2 size{0};
        float pixelRatio = 1;
        float renderScale = 1;
        float strength = 1;
        render::Quality quality = render::Quality::High;
        DebugView debugView = DebugView::None;
        render::ColorVision colorVision = render::ColorVision::Normal;

        bool operator==(const Inputs&) const = default;
    };
    struct Side {
        std::optional<render::Canvas> canvas;
        Picture picture;
        std::vector<Rail> rails;
    };

    Inputs inputs() const;
    void draw(float scale, float deltaSeconds);
    void timePass();
    void drawSide(Side& side, const Look& look, render::Settings settings);

    render::Renderer& renderer_;
    Side main_;
    Side compared_;
    int capacity_ = 32;
    std::shared_ptr<const stage::Scene> scene_;
    Look look_;
    glm::ivec2 room_{1280, 720};
    std::vector<render::OverlayVertex> overlay_;

    stage::Snapshot snapshot_;
    Motion snapshotOf_;
    std::optional<Inputs> drawn_;
    AdaptiveScale adaptiveScale_;
    PassTime passTime_;
    float motionScale_ = 1;
    double stillSeconds_ = 0;
    std::size_t picturesDrawn_ = 0;
};

}  // namespace scrim::editor
