#pragma once

#include <array>
#include <optional>
#include <vector>

#include "render/cached_shadow.hpp"
#include "render/light_reach.hpp"

namespace scrim::render {

/// The depth round a few point and spot lights: in one map, a row for each with the six faces of a cube.
class LocalShadows {
public:
    static constexpr int faceSide = 384;  ///< Texels.
    /// A face is a little wider than a right angle, so that a filter stays within it.
    static constexpr float faceZoom = 1 - 6.0F / faceSide;
    static constexpr float nearPlane = 0.02F;  ///< Metres.

    /// Makes room for that many lights.
    void reserve(const gl::Api& gl, int count);
    /// Returns each light's row, and leaves the map bound to LocalShadowUnit.
    std::vector<int> draw(Device& device, const DrawList& list, const Frustum& view,
                          std::span<const ShiningLight> lights);

    int rowCount() const { return static_cast<int>(rows_.size()); }

private:
    struct Row {
        std::optional<glm::vec3> position;  ///< Of the light that it last held.
        std::array<CachedShadow, 6> faces;
    };

    std::vector<int> assignRows(std::span<const ShiningLight> lights);
    void drawRow(Device& device, const DrawList& list, const Frustum& view, const ShiningLight& light, int row);

    gl::Target still_;
    gl::Target whole_;
    std::vector<Row> rows_;
    std::vector<Caster> inReach_;
    std::vector<Caster> inFace_;
};

}  // namespace scrim::render
