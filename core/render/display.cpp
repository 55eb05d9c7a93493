#include "render/display.hpp"

#include <algorithm>
#include <cstddef>
#include <glm/ext/matrix_transform.hpp>

#include "render_shaders.hpp"

namespace scrim::render {
namespace {

int pixelScaleOf(const Camera& camera) {
    return std::max(camera.source.pixelScale, 1);
}

}  // namespace

GLuint Display::begin(const Camera& camera) {
    resize(gl_, finished_, camera.size, gl::formats::bytes);
    return finished_.framebuffer();
}

void Display::show(const Camera& camera, const Settings& settings, const gl::Target& depth) {
    const bool pixelPerfect = camera.source.pixelScale > 0;
    const bool simulated = settings.colorVision != ColorVision::Normal && settings.debugView == DebugView::None;
    if (pixelPerfect || simulated) {
        resize(gl_, altered_, pixelPerfect ? glm::max(settings.size, 1) : camera.size, gl::formats::bytes);
        Effect(device_, "The display", simulated ? "#define COLOR_VISION\n" : "",
               {shaders::grade, shaders::displayFrag})
            .sample("frame", finished_)
            .set("pixelScale", pixelScaleOf(camera))
            .set("colorVision", visionMatrix(settings.colorVision))
            .drawTo(altered_);
    } else {
        altered_ = {};
    }
    if (!settings.overlay.empty()) overlay(settings.overlay, camera, depth);
}

void Display::overlay(std::span<const OverlayVertex> vertices, const Camera& camera, const gl::Target& depth) {
    if (!overlayLayout_) {
        overlayLayout_ = gl::VertexArray(gl_);
        overlayVertices_ = gl::Buffer(gl_);
    }
    gl_.BindVertexArray(overlayLayout_.name());
    gl_.BindBuffer(GL_ARRAY_BUFFER, overlayVertices_.name());
    gl_.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data(), GL_STREAM_DRAW);
    gl_.EnableVertexAttribArray(0);
    gl_.EnableVertexAttribArray(1);
    gl_.VertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(OverlayVertex), nullptr);
    gl_.VertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, sizeof(OverlayVertex),
                            reinterpret_cast<const void*>(offsetof(OverlayVertex, color)));

    Effect(device_, "The overlay", "", {shaders::distance, shaders::overlayFrag}, shaders::overlayVert)
        .sampleDepth(depth, camera)
        .set("viewProjection", glm::translate(camera.viewProjection, -camera.origin))
        .set("pixelScale", static_cast<float>(pixelScaleOf(camera)));
    picture().bind(gl_);
    const glm::ivec2 covered = camera.size * pixelScaleOf(camera);
    gl_.Viewport(0, 0, covered.x, covered.y);
    gl_.Enable(GL_BLEND);
    gl_.DrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
    gl_.Disable(GL_BLEND);
}

}  // namespace scrim::render
