#pragma once

#include <cstdint>
#include <optional>

#include "render/camera.hpp"
#include "render/draw_list.hpp"

namespace scrim::render {

/// What a part writes to the mask.
struct MaskCodes {
    std::uint32_t twin;
    std::uint32_t cover;
};

/// Draws parts into the framebuffer that is bound, and sets only the state that differs from one to the next. Nothing
/// else may draw while it lives. Depth testing and blending are up to its user; culling and clipping are its own.
class Painter {
public:
    Painter(Device& device, const DrawList& list, const Camera& camera);
    /// From a light: only for depth().
    Painter(Device& device, const DrawList& list, const glm::mat4& viewProjection);
    ~Painter();
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;

    /// `extra` says what this frame adds to the material: fog, shadows, occlusion, coverage.
    void color(const Draw& draw, Features extra);
    /// Where alpha >= `cutoff`.
    void depth(const Draw& draw, float cutoff, Features extra = 0);
    /// Its twin and its cover, as its rules have them. `wanted` is any of feature::baseColor and feature::facing.
    void mask(const Draw& draw, Pass pass, MaskCodes codes, Features wanted = 0);
    /// Writes `code` to a Pass::Pick target wherever the part writes the scene's depth.
    void identify(const Draw& draw, std::uint32_t code);

private:
    /// False in a rehearsal.
    bool prepare(const Draw& draw, Pass pass, Features features, float cutoff);
    void setMaterial(const Draw& draw, Features features);
    void setPlacement(const Draw& draw);
    void submit(const Draw& draw);
    void setWinding(bool mirrored);
    void toggle(GLenum capability, std::optional<bool>& state, bool on);

    Device& device_;
    const gl::Api& gl_;
    glm::mat4 viewProjection_;
    glm::vec4 eye_{0};
    glm::vec4 depthPlane_{0};

    const SurfaceProgram* program_ = nullptr;
    const model::Material* material_ = nullptr;
    const stage::Instance* instance_ = nullptr;
    std::optional<bool> culling_;
    std::optional<bool> clipping_;
    std::optional<bool> mirrored_;
};

}  // namespace scrim::render
