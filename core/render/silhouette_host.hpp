#pragma once

#include <array>
#include <optional>
#include <vector>

#include "render/camera.hpp"
#include "render/draw_list.hpp"

namespace scrim::render {

/// Times GPU work without waiting for it: an answer comes a few frames late.
class GpuTimer {
public:
    /// Passes a frame over while all of its queries are still out.
    void start(const gl::Api& gl);
    void stop(const gl::Api& gl);
    std::optional<float> latestMilliseconds(const gl::Api& gl);

private:
    /// Timestamps, since Mesa's software rasteriser leaves most of the work out of GL_TIME_ELAPSED.
    struct Stamps {
        gl::Query start;
        gl::Query end;
    };

    std::array<Stamps, 4> queries_;
    std::size_t started_ = 0;
    std::size_t answered_ = 0;
    bool running_ = false;
    std::optional<float> latest_;
};

/// Plays a game's part toward the runtime's pass: lists the characters, the level's selected pieces and the
/// blockers, and draws their twins.
class SilhouetteHost {
public:
    SilhouetteHost(Device& device, std::optional<int> capacity);

    /// Without a `color` it only steps the rails.
    void draw(const stage::Snapshot& snapshot, const DrawList& list, const Camera& camera, const Look& look,
              const Settings& settings, const gl::Target* color, const gl::Target& depth);

    /// Ends a rehearsal: starts the programs that the characters' twins are likely to need, and the pass's own.
    void rehearse(const stage::Snapshot& snapshot, const DrawList& list, const Camera& camera, const Look& look,
                  const gl::Target& color, const gl::Target& depth);

    std::vector<Rail> readRails();
    void restoreRails(std::span<const Rail> rails);
    std::optional<float> milliseconds() { return timer_.latestMilliseconds(device_.gl); }

private:
    void gather(const stage::Snapshot& snapshot, const DrawList& list, const Look& look);
    void drawTwin(const Twin& twin, const DrawList& list, const Camera& camera);

    Device& device_;
    SilhouettePass pass_;
    GpuTimer timer_;
    std::vector<Character> characters_;
    std::vector<std::span<const Draw>> characterDraws_;
    std::vector<Blocker> blockers_;
    std::vector<const Draw*> blockerDraws_;
    std::optional<std::vector<Rail>> restored_;  ///< Until the next frame takes them up.
};

/// Holds the pixels of everything that the look selects.
PixelBox selectablePixels(const stage::Snapshot& snapshot, const Camera& camera, const Look& look);

}  // namespace scrim::render
