#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "editor/session/adaptive_scale.hpp"
#include "editor/session/comparison.hpp"
#include "editor/session/panes.hpp"
#include "editor/session/pass_time.hpp"
#include "editor/session/picture.hpp"
#include "editor/session/playback.hpp"
#include "editor/session/preferences.hpp"
#include "render/renderer.hpp"

namespace scrim::editor {

/// A player's screen.
struct Device {
    std::string name;
    glm::ivec2 size{0};
    float density = 1;
};

/// The viewport's picture. Change its public members freely: render() draws again when the picture would differ.
class Preview {
public:
    Preview(const Document& document, Dialogs& dialogs, const Preferences& preferences, gl::Loader loader,
            std::function<void()> wake);

    const gl::Api gl;
    /// What the renderer and the pass have warned of since the stage was opened.
    std::vector<Problem> problems;
    render::Renderer renderer;

    Playback playback;
    /// Without one, the picture is from the game's camera.
    std::optional<stage::View> freeView;
    /// Without one, the picture is as large as the viewport lets it be, and has the display's density.
    std::optional<Device> device;
    /// The picture's proportions without a device, so that the game's camera shows the same whichever panels are open.
    /// Pixel art has its own. Zero fills the viewport.
    glm::ivec2 proportions{16, 9};
    render::Quality quality = render::Quality::High;
    float renderScale = 1;
    float strength = 1;
    DebugView debugView = DebugView::None;
    render::ColorVision colorVision = render::ColorVision::Normal;
    Comparison comparison;
    bool loupe = false;
    bool histogram = false;

    /// The rails that playing to a time from the game's camera gives, if they are known yet. Without them, a paused
    /// picture shows the state that the rails would settle in. Call invalidate() when its answers change.
    std::function<std::optional<std::vector<Rail>>(const Look& look, double time)> railsAt;
    /// Steps the rails by the wall clock and draws every frame, even when paused: for walking a character by hand.
    bool realTime = false;

    /// Takes in what has changed in the document. Cheap when nothing has.
    void follow();
    PictureShape shape() const;
    /// The size at which the picture is shown, in framebuffer pixels, and how many of those make a logical one.
    void setRoom(glm::ivec2 size, float density);
    void setOverlay(std::vector<render::OverlayVertex> triangles);
    void invalidate() { drawn_.reset(); }

    /// What the picture is drawn with when it is at rest, without the overlay.
    render::Settings settings() const;
    stage::View view() const;
    /// Now, from view(). It lasts until the scene, the time or the view changes.
    const stage::Snapshot& snapshot();
    /// The ground in the middle of the picture: where a new thing lands.
    glm::vec3 lookedAt() const;
    /// Leaves the game's camera, if need be, without a jump; and returns the view, to be changed.
    stage::View& takeFreeView();
    void frame(const model::Bounds& box);

    /// Brings the picture up to date. Throws scrim::Error if the driver refuses.
    void render(double elapsedSeconds, bool dragging);
    /// Lists it in `problems`, once.
    void report(const Problem& problem);

    const Picture& picture() const { return main_.picture; }
    /// B's look, or the reference.
    const Picture& comparedPicture() const;
    /// What the silhouette pass takes on the GPU.
    std::optional<float> passMilliseconds() const { return passTime_.milliseconds(); }
    /// Of the selected characters in the picture, by Instance::id.
    const std::vector<Rail>& rails() const { return main_.rails; }
    const std::vector<Rail>& comparedRails() const { return compared_.rails; }
    const Rail* railOf(std::uint64_t id) const;
    /// While the picture is paused on a silhouette that is about to come on, how long that will take.
    std::optional<float> secondsUntilShown() const;
    /// Below 1 while the picture is in motion and would be too slow at its full size.
    float motionScale() const { return motionScale_; }
    std::size_t picturesDrawn() const { return picturesDrawn_; }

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

    void followScene();
    Inputs inputs() const;
    void draw(float scale, float deltaSeconds);
    void timePass();
    void drawSide(Side& side, const Look& look, render::Settings settings);

    const Document& document_;
    Dialogs& dialogs_;
    const Preferences& preferences_;
    Document::Revisions followed_;
    Side main_;
    Side compared_;
    std::shared_ptr<const stage::Scene> scene_;
    glm::ivec2 room_{1280, 720};
    float density_ = 1;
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
