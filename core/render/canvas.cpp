#include <algorithm>
#include <scrim/post.hpp>
#include <string>

#include "render/display.hpp"
#include "render/picking.hpp"
#include "render/quality.hpp"
#include "render/renderer.hpp"
#include "render/scene_pass.hpp"
#include "render/silhouette_host.hpp"

namespace scrim::render {
namespace {

void requireWithinLimits(glm::ivec2 size) {
    if (withinLimits(size)) return;
    throw Error({{.code = "frame-too-large",
                  .message = "A frame of " + std::to_string(size.x) + "x" + std::to_string(size.y) +
                             " is past the limit of " + std::to_string(maxFrameSide) + " pixels a side and " +
                             std::to_string(maxFramePixels) + " in all."}});
}

/// With the view target behind the camera, as an editor's can leave it, the middle of the view stands in.
glm::vec3 focusPointOf(const stage::Snapshot& snapshot, const Camera& camera) {
    for (const stage::Instance& instance : snapshot.characters) {
        const glm::vec3 middle = instance.bounds.center();
        if (instance.id == snapshot.viewTarget && camera.distanceTo(middle) > snapshot.view.nearPlane) return middle;
    }
    return snapshot.view.target;
}

/// The look's post effects, less those that the quality or a debug view leaves out. Where the look has its
/// post-processing off, the canvas is the host that draws the silhouette itself.
Look postEffectsOf(const Look& look, const Settings& settings) {
    if (!look.postProcessing || settings.debugView != DebugView::None) return {};
    const Budget budget = budgetOf(settings.quality);
    return {.depthOfField = budget.blurQuality > 0 ? look.depthOfField : std::nullopt,
            .bloom = budget.bloom ? look.bloom : std::nullopt,
            .grade = look.grade,
            .toneMapping = look.toneMapping};
}

glm::ivec2 sizeOf(const gl::Target& target) {
    return {target.width(), target.height()};
}

model::Image readImage(const gl::Api& gl, const gl::Target& target) {
    const glm::ivec2 size = sizeOf(target);
    const std::ptrdiff_t row = std::ptrdiff_t{size.x} * 4;
    model::Image image{size.x, size.y, std::vector<std::uint8_t>(row * size.y)};
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, target.framebuffer());
    gl.ReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    for (int y = 0; y < size.y / 2; ++y) {
        const auto top = image.pixels.begin() + y * row;
        std::swap_ranges(top, top + row, image.pixels.end() - (y + 1) * row);
    }
    return image;
}

}  // namespace

class Canvas::Implementation {
public:
    Implementation(Device& shared, std::optional<int> capacity)
        : device(shared),
          scene(std::in_place, shared),
          silhouette(shared, capacity),
          post({.loadGl = shared.loadGl, .log = shared.log}),
          display(shared) {}

    struct Start {
        const stage::Snapshot& snapshot;  ///< Relative to the camera's origin.
        Camera camera;
    };

    /// What every frame starts with.
    Start begin(const stage::Snapshot& world, const Settings& settings) {
        const glm::vec3 origin = drawingOrigin(world.view);
        shifted = origin == glm::vec3(0) ? std::nullopt : std::optional(seenFrom(world, origin));
        const stage::Snapshot& snapshot = shifted ? *shifted : world;
        const Camera camera(snapshot.view, settings, origin, device.gl.ClipControl != nullptr);
        requireWithinLimits(settings.size);
        requireWithinLimits(camera.size);
        list.build(device, snapshot);
        return {snapshot, camera};
    }

    void drawScene(const stage::Snapshot& snapshot, const Camera& camera, const Look& look, const Budget& budget) {
        const bool drawn = device.compiler.attempt([&] {
            scene->draw(list, camera, look, budget);
            if (device.compiler.isRehearsing())
                silhouette.rehearse(snapshot, list, camera, look, scene->color(), scene->depth());
        });
        if (drawn) return;
        scene.emplace(device);  // The old one takes its shadows for drawn.
        scene->draw(list, camera, look, budget);
    }

    Device& device;
    std::optional<stage::Snapshot> shifted;
    DrawList list;
    std::optional<ScenePass> scene;  ///< Never empty.
    SilhouetteHost silhouette;
    PostProcessor post;
    Display display;
    glm::ivec2 pictureSize{0};
};

Canvas::Canvas(Renderer& renderer, std::optional<int> capacity)
    : implementation_(std::make_unique<Implementation>(*renderer.device_, capacity)) {}
Canvas::~Canvas() = default;
Canvas::Canvas(Canvas&&) noexcept = default;
Canvas& Canvas::operator=(Canvas&&) noexcept = default;

void Canvas::draw(const stage::Snapshot& world, const Look& look, const Settings& settings) {
    Implementation& self = *implementation_;
    const DrawingScope scope(self.device.gl);
    const auto [snapshot, camera] = self.begin(world, settings);
    const Budget budget = budgetOf(settings.quality);
    self.pictureSize = glm::max(settings.size, 1);

    self.drawScene(snapshot, camera, look, budget);
    const gl::Target& color = self.scene->color();
    const gl::Target& depth = self.scene->depth();
    const glm::vec3 focus = focusPointOf(snapshot, camera);
    auto frame = camera.describe<PostFrame>(color.framebuffer(), depth.depth());
    frame.colorTexture = color.color();
    frame.focusPoint = {focus.x, focus.y, focus.z};
    frame.blurQuality = budget.blurQuality > 0 ? budget.blurQuality : 1;
    frame.output = self.display.begin(camera);
    self.post.draw(postEffectsOf(look, settings), frame, [&, &snapshot = snapshot, &camera = camera] {
        if (settings.silhouettes) self.silhouette.draw(snapshot, self.list, camera, look, settings, &color, depth);
    });
    self.display.show(camera, settings, depth);
}

void Canvas::redraw(const stage::Snapshot& snapshot, const Look& look, const Settings& settings) {
    const std::vector<Rail> rails = readRails();
    Settings paused = settings;
    paused.deltaSeconds = 0;
    draw(snapshot, look, paused);
    restoreRails(rails);
}

void Canvas::drawSettled(const stage::Snapshot& snapshot, const Look& look, Settings settings) {
    // Steps longer than any hold or fade: one starts the hold, the next flips the rail, and the last ends its fade.
    settings.deltaSeconds = 10;
    restoreRails({});
    step(snapshot, look, settings);
    step(snapshot, look, settings);
    draw(snapshot, look, settings);
}

void Canvas::step(const stage::Snapshot& world, const Look& look, const Settings& settings) {
    Implementation& self = *implementation_;
    const DrawingScope scope(self.device.gl);
    const auto [snapshot, camera] = self.begin(world, settings);
    // The characters are left out of the depth: wherever one writes it, its twin or cover is as near, so it hides
    // nobody.
    self.scene->drawLevelDepth(self.list, camera, selectablePixels(snapshot, camera, look));
    self.silhouette.draw(snapshot, self.list, camera, look, settings, nullptr, self.scene->depth());
}

unsigned Canvas::texture() const {
    return implementation_->display.picture().color();
}

model::Image Canvas::readPicture() {
    const Implementation& self = *implementation_;
    const gl::Api& gl = self.device.gl;
    const gl::Target& picture = self.display.picture();
    if (picture.width() == 0) return {};
    const DrawingScope scope(gl);
    if (sizeOf(picture) == self.pictureSize) return readImage(gl, picture);

    gl::Target stretched;
    resize(gl, stretched, self.pictureSize, gl::formats::bytes);
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, picture.framebuffer());
    gl.BlitFramebuffer(0, 0, picture.width(), picture.height(), 0, 0, self.pictureSize.x, self.pictureSize.y,
                       GL_COLOR_BUFFER_BIT, GL_LINEAR);
    return readImage(gl, stretched);
}

std::vector<Rail> Canvas::readRails() {
    return implementation_->silhouette.readRails();
}

void Canvas::restoreRails(std::span<const Rail> rails) {
    implementation_->silhouette.restoreRails(rails);
}

Pick Canvas::pick(const stage::Snapshot& snapshot, const Settings& settings, glm::ivec2 pixel) {
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= settings.size.x || pixel.y >= settings.size.y) return {};
    Implementation& self = *implementation_;
    const DrawingScope scope(self.device.gl);
    const Camera camera = self.begin(snapshot, settings).camera;
    const glm::ivec2 fromBottom(pixel.x, settings.size.y - 1 - pixel.y);
    const glm::ivec2 inFrame = snapshot.view.pixelScale > 0 ? fromBottom / snapshot.view.pixelScale
                                                            : (2 * fromBottom + 1) * camera.size / (2 * settings.size);
    return pickPixel(self.device, self.list, camera, inFrame);
}

std::optional<float> Canvas::silhouetteMilliseconds() {
    return implementation_->silhouette.milliseconds();
}

}  // namespace scrim::render
