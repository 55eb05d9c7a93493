#pragma once

#include <span>

#include "render/camera.hpp"
#include "render/draw_list.hpp"

namespace scrim::render {

bool castsShadow(const Draw& draw);

struct Caster {
    const Draw* draw;
    Features extra = 0;
};

/// One view from a light. What stands still is kept in a map of its own, and drawn again only when it or the view
/// changes; each frame copies that and adds what moves.
class CachedShadow {
public:
    /// The same pixels of two framebuffers.
    struct Place {
        GLuint still;
        GLuint whole;
        PixelBox pixels;
    };

    /// Call it within a CastingScope, and with the same place each time.
    void draw(Device& device, const DrawList& list, const glm::mat4& viewProjection, std::span<const Caster> casters,
              const Place& place);

private:
    std::size_t still_ = 0;  ///< A hash of all that each map shows, or 0.
    std::size_t whole_ = 0;
};

/// The state that shadows are drawn in. Their depth is in whole numbers, and so not reversed.
class CastingScope {
public:
    explicit CastingScope(const gl::Api& gl);
    ~CastingScope();
    CastingScope(const CastingScope&) = delete;
    CastingScope& operator=(const CastingScope&) = delete;

private:
    const gl::Api& gl_;
};

}  // namespace scrim::render
