#pragma once

#include "gl/object.hpp"
#include "silhouette/backend.hpp"

namespace scrim::silhouette {

/// Slots lie this many to a row in the textures that hold something for each.
inline constexpr int slotsInRow = 64;

constexpr Rect slotGrid(int slots) {
    return {0, 0, std::min(slots, slotsInRow), (slots + slotsInRow - 1) / slotsInRow};
}

/// Each slot has its rail and, above that, its tint.
constexpr Rect railGrid(int slots) {
    return {0, 0, slotGrid(slots).right, 2 * slotGrid(slots).top};
}

/// The first `slots` of the rails in a framebuffer. Waits for the GPU.
std::vector<RailRecord> readRailsOf(const gl::Api& gl, GLuint framebuffer, int slots);

/// Rails on their way to the CPU, through buffers and fences. It leaves GL state as it was.
class RailCopies {
public:
    static constexpr int delay = 3;

    explicit RailCopies(const gl::Api& gl) : gl_(gl) {}
    ~RailCopies();
    RailCopies(const RailCopies&) = delete;
    RailCopies& operator=(const RailCopies&) = delete;

    void start(const Plan& plan, GLuint framebuffer);
    Backend::ArrivedRails take(std::uint64_t latestFrame);

private:
    struct Copy {
        gl::Buffer buffer;
        std::size_t room = 0;  ///< Bytes.
        GLsync fence = nullptr;
        std::uint64_t frame = 0;
        int slots = 0;
    };

    bool hasArrived(const Copy& copy) const;

    const gl::Api& gl_;
    std::array<Copy, delay + 1> copies_;
    std::uint64_t taken_ = 0;
    std::vector<RailRecord> records_;
};

}  // namespace scrim::silhouette
