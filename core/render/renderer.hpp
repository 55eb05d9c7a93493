// Draws a stage under a look.
//
//     Renderer renderer(glfwGetProcAddress);
//     Canvas canvas(renderer);
//     canvas.draw(scene.snapshot(time, view), look, {.size = size, .deltaSeconds = step});
//     ImGui::Image(canvas.texture(), size, {0, 1}, {1, 0});
//
// The OpenGL 3.3 context that the renderer was made in must be current for every call, destructors included. Calls
// leave GL state changed, but for the default framebuffer bound; they throw scrim::Error if the driver refuses.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <scrim/look.hpp>
#include <scrim/silhouette.hpp>
#include <span>
#include <string>
#include <vector>

#include "model/image.hpp"
#include "render/settings.hpp"
#include "stage/scene.hpp"

namespace scrim::render {

struct Device;

/// What canvases share: programs, and the GPU's copies of models. It must outlive them.
class Renderer {
public:
    using Loader = SilhouettePass::GlFunction (*)(const char* name);

    /// `log` gets warnings, the silhouette pass's too.
    explicit Renderer(Loader loadGl, Log log = {});
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// GL_RENDERER.
    const std::string& deviceName() const;
    /// Whether the CPU does the drawing, so that a tool should start at a low quality.
    bool isSoftware() const;

    /// How many models are on the GPU. Every draw frees those that nobody holds any more.
    std::size_t modelCount() const;
    /// The same for their images, of which those that are alike count once.
    std::size_t textureCount() const;

    /// Waits until the GPU has done all that it was given.
    void finish();

private:
    friend class Canvas;
    std::unique_ptr<Device> device_;
};

/// One part of one item, under a pixel's centre.
struct Surface {
    stage::ItemRef item;
    std::uint64_t id = 0;  ///< Instance::id.
    int part = 0;          ///< Into the item's Model::parts.
    float distance = 0;    ///< Metres along the view axis.
    glm::vec3 position{0};
    /// In the mask, it belongs to nobody: a character's cover, or a blocker if the item is of the level.
    bool cover = false;
};

struct Pick {
    std::optional<Surface> twin;   ///< The nearest twin, cover or blocker.
    std::optional<Surface> level;  ///< The nearest part of the level that writes depth.
    /// The nearest thing of either kind that writes depth: what the pass compares the twin with.
    std::optional<Surface> scene;
};

/// One view: its picture, its rails and its cached shadows. The viewport, each side of a comparison and each analysis
/// take a canvas of their own. It allocates only what the calls made on it need.
class Canvas {
public:
    /// `capacity` is how many selected characters are told apart. Left out, it grows to what is selected.
    explicit Canvas(Renderer& renderer, std::optional<int> capacity = std::nullopt);
    ~Canvas();
    Canvas(Canvas&&) noexcept;
    Canvas& operator=(Canvas&&) noexcept;

    /// Steps the rails by Settings::deltaSeconds and draws the picture, from Snapshot::view.
    void draw(const stage::Snapshot& snapshot, const Look& look, const Settings& settings);
    /// Draws with the rails as they are, and leaves them so: the same moment under another look or debug view.
    /// It waits for the GPU.
    void redraw(const stage::Snapshot& snapshot, const Look& look, const Settings& settings);
    /// Draws with the rails as they would be, from off, had this moment lasted.
    void drawSettled(const stage::Snapshot& snapshot, const Look& look, Settings settings);
    /// Steps the rails exactly as draw() would, for far less: only depth round the characters, and the mask.
    /// The picture stays as it was.
    void step(const stage::Snapshot& snapshot, const Look& look, const Settings& settings);

    /// The last picture: a GL_TEXTURE_2D of opaque sRGB bytes, bottom row first, to be stretched over Settings::size.
    /// 0 before the first draw. Its name can change with any draw.
    unsigned texture() const;
    /// The last picture at Settings::size. It waits for the GPU.
    model::Image readPicture();

    /// The selected characters, then the level's selected pieces, by Instance::id, after the last draw or step. It
    /// waits for the GPU.
    std::vector<Rail> readRails();
    /// The next frame steps on from these; every other rail, so all of them for an empty list, from off.
    void restoreRails(std::span<const Rail> rails);

    /// What lies under a pixel of the picture, counted from its top left. It changes neither picture nor rails, and
    /// waits for the GPU.
    Pick pick(const stage::Snapshot& snapshot, const Settings& settings, glm::ivec2 pixel);

    /// GPU time of the silhouette pass, twins included, in the latest draw whose timing has come in. It never waits.
    std::optional<float> silhouetteMilliseconds();

private:
    class Implementation;
    std::unique_ptr<Implementation> implementation_;
};

}  // namespace scrim::render
