#pragma once

#include <vector>

#include "gl/state_guard.hpp"
#include "silhouette_gl/host_targets.hpp"
#include "silhouette_gl/programs.hpp"

namespace scrim::silhouette {

/// The pass's GL objects, and a draw for each step. It leaves GL state changed, and throws gl::Failure.
class Pipeline {
public:
    explicit Pipeline(const gl::Api& gl);

    HostTargets& host() { return host_; }
    Programs& programs() { return programs_; }

    /// Leaves the host's textures and uniform blocks bound, for its twins.
    void beginTwins(const Plan& plan, const Round& round);
    void execute(const Plan& plan, const Round& round);
    void unbindSamplers() const;

    GLuint maskFramebuffer() const { return mask_.framebuffer(); }
    GLuint railsFramebuffer() const { return rails_[0].framebuffer(); }
    std::size_t bytes() const;

private:
    void upload(const gl::Buffer& buffer, GLenum target, std::span<const std::byte> data) const;
    void uploadConstants(const Plan& plan, const Round& round);
    void uploadTiles(const Round& round);
    void bindTexture(TextureUnit unit, GLuint texture) const;
    void drawBlocks(const Programs::Variant& variant, const gl::Target& target, Rect texelsInTile) const;
    void drawSlots(const Step& step, const Round& round, const gl::Target& target);

    void wipe(float farthest);
    void survey(const Step& step, const Plan& plan, const Round& round);
    void count(const Step& step, const Round& round);
    void stepRails(const Step& step, const Round& round);
    void bindWithRoomForSpread(gl::Target& rails, const Round& round);
    void spread(const Step& step, const Round& round);
    void smooth(const Step& step, const Round& round);
    void paint(std::span<const Step> steps, const Plan& plan, const Round& round);

    const gl::Api& gl_;
    Programs programs_;
    HostTargets host_;
    gl::Target mask_, words_, tally_;
    /// The latest first. Above their rails, either may hold the spread, and the other then the smooth edges.
    std::array<gl::Target, 2> rails_;
    gl::Sampler nearest_;
    gl::Buffer runBuffer_, slotBuffer_, tileIndices_, frameBlock_, slotBlock_;
    gl::VertexArray blockArray_, runArray_, slotArray_;
    std::vector<std::uint32_t> slotEntries_;  ///< As slotBlock_ holds them.
    /// The round's tiles as `blocks_` blocks, then again as the paint's runs.
    std::vector<Rect> runs_;
    std::size_t blocks_ = 0;
};

}  // namespace scrim::silhouette
