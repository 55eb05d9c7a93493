#pragma once

#include <vector>

#include "gl/state_guard.hpp"
#include "silhouette/host_targets.hpp"
#include "silhouette/plan.hpp"
#include "silhouette/programs.hpp"

namespace scrim::silhouette {

/// The pass's GPU objects and draws; docs/architecture.md describes the stages. It leaves GL state changed, and
/// throws gl::Failure.
///
/// A frame with someone on screen is beginMask(), the twins, then finish(). Any other is stepRailsOnly().
class Pipeline {
public:
    Pipeline(const gl::Api& gl, int capacity);

    /// Compiles what these features need, so that a character's first appearance does not wait for it.
    void prepare(const Frame& frame, Features features);

    /// Leaves the host's textures and uniform blocks bound, for its twins.
    void beginMask(const Frame& frame, const Plan& plan);
    /// Fills in those of the plan's constants that depend on the targets.
    void finish(const Frame& frame, Plan& plan, Features features);
    void stepRailsOnly(const Frame& frame, const Plan& plan, Features features);
    void unbindSamplers() const;

    /// The first `slots` texels of the rails. Waits for the GPU.
    std::vector<std::array<std::uint32_t, 4>> readRails(int slots) const;
    std::size_t bytes() const;

private:
    void upload(const gl::Buffer& buffer, GLenum target, const void* data, std::size_t bytes) const;
    void uploadConstants(const Plan& plan) const;
    void bindTexture(TextureUnit unit, GLuint texture) const;
    void drawBlocks(Stage stage, Features features, const Plan& plan, const gl::Target& target, Rect texelsInTile);
    void drawSlots(Stage stage, Features features, const Plan& plan, const gl::Target& target);
    void pointAtRuns(std::size_t first) const;

    void wipe(const Plan& plan, float farthest);
    void survey(const Frame& frame, Plan& plan, Features features);
    void tally(const Plan& plan);
    void stepRails(const Plan& plan, Features features);
    void bindWithRoomForSpread(gl::Target& rails);
    void spread(const Plan& plan, Features features);
    void composite(const Frame& frame, const Plan& plan, Features features);

    const gl::Api& gl_;
    int capacity_;
    Programs programs_;
    HostTargets host_;
    gl::Target mask_, words_, tally_;
    /// The latest first. Either may hold the spread too, above its rails.
    std::array<gl::Target, 2> rails_;
    gl::Sampler nearest_;
    gl::Buffer runBuffer_, slotBuffer_, tileIndices_, frameBlock_, slotBlock_;
    gl::VertexArray blockArray_, runArray_, slotArray_;
    std::size_t streamedBytes_ = 0;
};

}  // namespace scrim::silhouette
