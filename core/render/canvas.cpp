#include <algorithm>
#include <string>

#include "render/picking.hpp"
#include "render/post_stack.hpp"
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

glm::vec3 subjectOf(const stage::Snapshot& snapshot) {
    for (const stage::Instance& instance : snapshot.characters) {
        if (instance.id == snapshot.viewTarget) return instance.bounds.center();
    }
    return snapshot.view.target;
}

model::Image readImage(const gl::Api& gl, const Target& target) {
    const glm::ivec2 size = target.size();
    const std::ptrdiff_t row = std::ptrdiff_t{size.x} * 4;
    model::Image image{size.x, size.y, std::vector<std::uint8_t>(row * size.y)};
    target.bind(gl);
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
    Implementation(Device& shared, int capacity)
        : device(shared), scene(shared), silhouette(shared, capacity), post(shared) {}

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

    Device& device;
    std::optional<stage::Snapshot> shifted;
    DrawList list;
    ScenePass scene;
    SilhouetteHost silhouette;
    PostStack post;
    glm::ivec2 pictureSize{0};
};

Canvas::Canvas(Renderer& renderer, int capacity)
    : implementation_(std::make_unique<Implementation>(*renderer.device_, capacity)) {}
Canvas::~Canvas() = default;
Canvas::Canvas(Canvas&&) noexcept = default;
Canvas& Canvas::operator=(Canvas&&) noexcept = default;

void Canvas::draw(const stage::Snapshot& world, const Look& look, const Settings& settings) {
    Implementation& self = *implementation_;
    const DrawingScope scope(self.device.gl);
    const auto [snapshot, camera] = self.begin(world, settings);
    const Stack stack(look, settings);
    const Target& color = self.scene.color();
    const Target& depth = self.scene.depth();
    self.pictureSize = glm::max(settings.size, 1);

    self.scene.draw(self.list, camera, look, budgetOf(settings.quality));
    self.post.blur(stack, camera, subjectOf(snapshot), color, depth);
    self.silhouette.draw(snapshot, self.list, camera, look, settings, &color, depth);
    self.post.finish(stack, camera, self.pictureSize, color);
    self.post.overlay(settings.overlay, camera, depth);
}

void Canvas::redraw(const stage::Snapshot& snapshot, const Look& look, const Settings& settings) {
    const std::vector<Rail> rails = readRails();
    Settings paused = settings;
    paused.deltaSeconds = 0;
    draw(snapshot, look, paused);
    restoreRails(rails);
}

void Canvas::step(const stage::Snapshot& world, const Look& look, const Settings& settings) {
    Implementation& self = *implementation_;
    const DrawingScope scope(self.device.gl);
    const auto [snapshot, camera] = self.begin(world, settings);
    // The characters are left out of the depth: wherever one writes it, its twin or cover is as near, so it hides
    // nobody.
    self.scene.drawLevelDepth(self.list, camera, selectablePixels(snapshot, camera, look));
    self.silhouette.draw(snapshot, self.list, camera, look, settings, nullptr, self.scene.depth());
}

unsigned Canvas::texture() const {
    return implementation_->post.picture().texture();
}

model::Image Canvas::readPicture() {
    const Implementation& self = *implementation_;
    const gl::Api& gl = self.device.gl;
    const Target& picture = self.post.picture();
    if (picture.size().x == 0) return {};
    const DrawingScope scope(gl);
    if (picture.size() == self.pictureSize) return readImage(gl, picture);

    Target stretched;
    stretched.resize(gl, self.pictureSize, GL_RGBA8);
    stretched.bind(gl);
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, picture.framebuffer());
    gl.BlitFramebuffer(0, 0, picture.size().x, picture.size().y, 0, 0, self.pictureSize.x, self.pictureSize.y,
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
