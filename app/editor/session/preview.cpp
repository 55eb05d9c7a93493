#include "editor/session/preview.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "analysis/selection.hpp"
#include "editor/editing/placing.hpp"
#include "editor/session/orbit.hpp"
#include "editor/session/pacing.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

/// How long a picture stays still before it counts as at rest.
constexpr double restSeconds = 0.25;
/// Longer than any hold or fade.
constexpr float settlingSeconds = 10;

bool isSettled(const Rail& rail) {
    return !rail.heldSeconds && rail.fade == (rail.shown ? 1.0F : 0.0F);
}

/// Whether the first step of a walk, in which every rail starts off, is sure to paint nothing.
bool startsUnpainted(const Look& look) {
    const auto waits = [](const SilhouetteStyle& style) {
        return style.fillWhere == SilhouetteWhere::Hidden && style.outlineWhere == SilhouetteWhere::Hidden &&
               style.holdSeconds > 0;
    };
    const std::optional<LookCharacterSilhouette>& section = look.characterSilhouette;
    return section && waits(*section) &&
           std::all_of(section->groups.begin(), section->groups.end(),
                       [&](const SilhouetteGroup& group) { return !group.style || waits(*group.style); });
}

}  // namespace

Preview::Preview(const Document& document, Dialogs& dialogs, const Preferences& preferences, gl::Loader loader,
                 std::function<void()> wake)
    : gl(loader),
      renderer(loader, [this](const Problem& problem) { report(problem); }),
      comparison(document, dialogs, gl, std::move(wake)),
      document_(document),
      dialogs_(dialogs),
      preferences_(preferences),
      main_{render::Canvas(renderer), Picture(gl)},
      compared_{std::nullopt, Picture(gl)},
      scene_(document.sharedScene()) {
    const auto* named = std::find(render::qualityNames.begin(), render::qualityNames.end(), preferences.quality);
    if (renderer.isSoftware()) quality = render::Quality::Low;
    if (named != render::qualityNames.end())
        quality = static_cast<render::Quality>(named - render::qualityNames.begin());
}

void Preview::report(const Problem& problem) {
    constexpr std::size_t mostProblems = 100;
    if (problems.size() >= mostProblems || std::count(problems.begin(), problems.end(), problem) > 0) return;
    problems.push_back(problem);
    if (problem.severity == Severity::Error) dialogs_.notify(problem.message, Tone::Warning);
}

void Preview::follow() {
    const Document::Revisions before = std::exchange(followed_, document_.revisions());
    if (before.look != followed_.look) {
        comparison.followBase();
        // Every rail starts off, so at the very start an edit would show nothing.
        const std::optional<float> wait = secondsUntilShown();
        if (wait && playback.time == 0) playback.seek(*wait + 1 / Playback::framesPerSecond);
    }
    if (before.stage != followed_.stage) followScene();
    if (before.opened == followed_.opened) return;
    problems.clear();
    freeView.reset();
    playback.time = 0;
    playback.playing = playback.duration > 0;
}

void Preview::followScene() {
    scene_ = document_.sharedScene();
    playback.duration = scene_->duration();
    playback.time = std::min(playback.time, playback.duration);
}

PictureShape Preview::shape() const {
    if (device) return {device->size, PictureShape::Scaling::Shrinking};
    const stage::Camera& camera = scene_->stage().camera;
    if (proportions.x != 0 && camera.rig == stage::Rig::PixelPerfect)
        return {camera.resolution, PictureShape::Scaling::Whole};
    return {proportions};
}

const Picture& Preview::comparedPicture() const {
    return comparison.hasLook() ? compared_.picture : comparison.reference().picture();
}

void Preview::setRoom(glm::ivec2 size, float density) {
    room_ = size;
    density_ = density;
}

void Preview::setOverlay(std::vector<render::OverlayVertex> triangles) {
    if (!triangles.empty() || !overlay_.empty()) invalidate();
    overlay_ = std::move(triangles);
}

render::Settings Preview::settings() const {
    // Pixel art with too little room is drawn whole, and shrunk.
    const PictureShape shown = shape();
    const glm::ivec2 least = shown.scaling == PictureShape::Scaling::Whole ? shown.size : glm::ivec2(0);
    return {.size = device ? device->size : glm::max(room_, least),
            .pixelRatio = device ? device->density : density_,
            .renderScale = renderScale,
            .quality = quality,
            .strength = strength,
            .debugView = debugView,
            .colorVision = colorVision};
}

stage::View Preview::view() const {
    return freeView ? *freeView : stage::cameraAt(*scene_, playback.time, settings().size);
}

const stage::Snapshot& Preview::snapshot() {
    if (Motion now{scene_, playback.time, view()}; now != snapshotOf_) {
        snapshot_ = scene_->snapshot(now.time, now.view);
        if (freeView) snapshot_.view = withDepthRange(now.view, snapshot_.bounds);
        snapshotOf_ = std::move(now);
    }
    return snapshot_;
}

glm::vec3 Preview::lookedAt() const {
    return stage::tidy(Floors(document_.sharedScene(), playback.time).lookedAt(view()));
}

stage::View& Preview::takeFreeView() {
    if (!freeView) {
        stage::View game = view();
        game.height = game.heightAt(game.target);
        game.pixelScale = 0;
        freeView = game;
    }
    return *freeView;
}

void Preview::frame(const model::Bounds& box) {
    if (box.empty()) return;
    const glm::vec2 size = settings().size;
    freeView = stage::framing(takeFreeView(), box, size.x / size.y);
}

const Rail* Preview::railOf(std::uint64_t id) const {
    const auto rail = std::find_if(rails().begin(), rails().end(), [id](const Rail& each) { return each.id == id; });
    return rail == rails().end() ? nullptr : &*rail;
}

std::optional<float> Preview::secondsUntilShown() const {
    if (playback.playing || realTime) return std::nullopt;
    for (const Rail& rail : rails()) {
        const stage::ItemRef character = stage::itemOf(rail.id);
        if (rail.shown || !rail.heldSeconds || !document_.stage().has(character)) continue;
        const float hold = analysis::selectionOf(document_.look(), document_.stage(), character).style.holdSeconds;
        return std::max(hold - *rail.heldSeconds, 0.0F);
    }
    return std::nullopt;
}

Preview::Inputs Preview::inputs() const {
    const render::Settings wanted = settings();
    return {.motion = {scene_, playback.time, view()},
            .look = document_.look(),
            .comparedLook = comparison.hasLook() ? std::optional(comparison.look()) : std::nullopt,
            .size = wanted.size,
            .pixelRatio = wanted.pixelRatio,
            .renderScale = renderScale,
            .strength = strength,
            .quality = quality,
            .debugView = debugView,
            .colorVision = colorVision};
}

void Preview::render(double elapsedSeconds, bool dragging) {
    Inputs now = inputs();
    const bool moved = realTime || (drawn_ && drawn_->motion != now.motion);
    stillSeconds_ += elapsedSeconds;
    // A single change is drawn in full at once. Only a run of them is motion.
    const bool inMotion = (moved && (playback.playing || realTime || dragging)) ||
                          (stillSeconds_ < restSeconds && (moved || motionScale_ < 1));
    if (moved) stillSeconds_ = 0;
    const float scale = preferences_.adaptiveScale && inMotion ? adaptiveScale_.scale() : 1;
    if (scale < 1) requestFrameIn(restSeconds - stillSeconds_);
    if (realTime) requestFrameIn(0);
    if (drawn_ == now && !realTime && scale == motionScale_) {
        if (passTime_.isInDoubt() && !inMotion) {
            main_.canvas->redraw(snapshot(), document_.look(), settings());
            timePass();
            requestFrameIn(0);
        }
        return;
    }

    const double played = drawn_ ? std::max(now.motion.time - drawn_->motion.time, 0.0) : 0;
    drawn_ = std::move(now);  // Before drawing, so that a picture that fails is not tried over and over.
    const auto start = std::chrono::steady_clock::now();
    draw(scale, static_cast<float>(realTime ? elapsedSeconds : played));
    if (inMotion)
        adaptiveScale_.record(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}

void Preview::draw(float scale, float deltaSeconds) {
    render::Settings wanted = settings();
    wanted.renderScale *= scale;
    wanted.deltaSeconds = deltaSeconds;
    wanted.overlay = overlay_;
    motionScale_ = scale;
    // At a first launch the pass's programs are half of the wait.
    wanted.silhouettes = picturesDrawn_++ > 0 || !playback.playing || !startsUnpainted(document_.look());
    if (!wanted.silhouettes) invalidate();

    if (comparison.hasLook()) {
        if (!compared_.canvas) compared_.canvas.emplace(renderer);
        drawSide(compared_, comparison.look(), wanted);
    } else {
        compared_.canvas.reset();
    }
    drawSide(main_, document_.look(), wanted);
    if (wanted.silhouettes) timePass();
}

void Preview::timePass() {
    renderer.finish();
    passTime_.record(main_.canvas->silhouetteMilliseconds().value_or(0));
}

void Preview::drawSide(Side& side, const Look& look, render::Settings settings) {
    // A stage in which nothing moves has nothing to play, so its rails are those that it settles in.
    const bool asPlayed = railsAt && playback.duration > 0 && !freeView && !realTime;
    const std::optional<std::vector<Rail>> known = asPlayed ? railsAt(look, playback.time) : std::nullopt;
    render::Canvas& canvas = *side.canvas;
    if (known) {
        canvas.restoreRails(*known);
        canvas.redraw(snapshot(), look, settings);
    } else {
        canvas.draw(snapshot(), look, settings);
    }
    side.rails = canvas.readRails();
    if (!known && !playback.playing && !realTime && !std::all_of(side.rails.begin(), side.rails.end(), isSettled)) {
        settings.deltaSeconds = settlingSeconds;
        canvas.step(snapshot(), look, settings);
        canvas.draw(snapshot(), look, settings);
        side.rails = canvas.readRails();
    }
    side.picture.copyFrom(canvas.texture(),
                          settings.renderScale * static_cast<float>(settings.size.x) > static_cast<float>(room_.x) ||
                              settings.renderScale * static_cast<float>(settings.size.y) > static_cast<float>(room_.y));
}

}  // namespace scrim::editor
