#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "render/camera.hpp"
#include "render/light_reach.hpp"

namespace scrim::render {

/// A view cut into columns, rows and slices of distance, with the lights that touch each cell.
class LightGrid {
public:
    /// The cells grow as needed for table() to fit any driver's buffer texture. Large lights gain little from small
    /// ones.
    void build(std::span<const ShiningLight> lights, const Camera& camera);

    glm::ivec3 size() const { return size_; }
    /// A cell is (pixel, depthKey()) * scale(), less firstSlice() in z, and held within size().
    glm::vec3 scale() const { return scale_; }
    float firstSlice() const { return firstSlice_; }
    /// Where each cell's lights start in this table, x fastest, and where the last cell's end. Then those lights, as
    /// indices that rise within a cell, and a spare entry for the shader to read ahead into.
    std::span<const std::uint16_t> table() const { return table_; }

private:
    /// Cells of one row that a light touches.
    struct Run {
        int first;
        int end;
        std::uint16_t light;
    };

    void layOut(std::span<const ShiningLight> lights, const Camera& camera, float fineness);
    /// Returns how many cells it added.
    std::size_t addRuns(const Sphere& sphere, std::uint16_t light, const Camera& camera);
    void fillTable(std::size_t entries);

    glm::ivec3 size_{1};
    glm::vec3 scale_{0};
    float firstSlice_ = 0;
    std::vector<float> sliceStarts_;  ///< Metres; one more than there are slices.
    std::vector<Run> runs_;
    std::vector<std::uint16_t> table_;
};

/// What slices are even in. shaders/scene/local_light.glsl has it too.
float depthKey(float distance, bool orthographic);

}  // namespace scrim::render
