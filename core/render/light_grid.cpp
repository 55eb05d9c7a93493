#include "render/light_grid.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace scrim::render {
namespace {

constexpr glm::vec3 finestGrid{32, 18, 24};
constexpr std::size_t largestTable = std::numeric_limits<std::uint16_t>::max();
/// Metres. Without it, most of a perspective view's slices would lie within arm's reach.
constexpr float depthKeyBias = 2;

float distanceOfKey(float key, bool orthographic) {
    return orthographic ? key : std::exp2(key) - depthKeyBias;
}

int cellAt(float place, int count) {
    return static_cast<int>(std::clamp(place, 0.0F, static_cast<float>(count - 1)));
}

/// Half of what is left of a circle's or a sphere's width between `low` and `high`, or less than 0 if it is not there.
float halfWidthWithin(float center, float radius, float low, float high) {
    const float gap = std::max({low - center, center - high, 0.0F});
    return gap > radius ? -1 : std::sqrt(radius * radius - gap * gap);
}

/// The columns or the rows, between two distances.
struct GridAxis {
    int count;
    float middle;     ///< The cell on the view's axis.
    float nearScale;  ///< Cells for each metre.
    float farScale;

    /// The first cell, and the one after the last.
    std::pair<int, int> cellsOf(float low, float high) const {
        const float first = middle + low * (low < 0 ? nearScale : farScale);
        const float last = middle + high * (high > 0 ? nearScale : farScale);
        if (last < 0 || first > static_cast<float>(count)) return {0, 0};
        return {cellAt(first, count), cellAt(last, count) + 1};
    }
    /// Metres from the view's axis.
    std::pair<float, float> extentOf(int cell) const {
        const float low = static_cast<float>(cell) - middle;
        const float high = low + 1;
        return {low / (low < 0 ? farScale : nearScale), high / (high > 0 ? farScale : nearScale)};
    }
};

GridAxis gridAxis(const Camera& camera, int axis, int count, float nearest, float farthest) {
    const float half = static_cast<float>(count) / 2;
    const float middle = half * (1 + camera.projection[3][axis] - camera.projection[2][axis]);
    const float scale = half * camera.projection[axis][axis];
    if (camera.source.orthographic) return {count, middle, scale, scale};
    return {count, middle, scale / nearest, scale / farthest};
}

}  // namespace

float depthKey(float distance, bool orthographic) {
    return orthographic ? distance : std::log2(distance + depthKeyBias);
}

void LightGrid::build(std::span<const ShiningLight> lights, const Camera& camera) {
    for (float fineness = 1;;) {
        layOut(lights, camera, fineness);
        const std::size_t starts = size_.x * size_.y * size_.z + 1;
        std::size_t entries = starts;
        std::size_t light = 0;
        runs_.clear();
        for (; light < lights.size() && entries <= largestTable; ++light) {
            entries += addRuns(lights[light].lit, static_cast<std::uint16_t>(light), camera);
        }
        if (entries <= largestTable) return fillTable(entries);
        const std::size_t expected = starts + (entries - starts) * lights.size() / light;
        fineness *= 0.9F * std::cbrt(largestTable / static_cast<float>(expected));
    }
}

void LightGrid::layOut(std::span<const ShiningLight> lights, const Camera& camera, float fineness) {
    const stage::View& view = camera.source;
    float nearest = view.farPlane;
    float farthest = view.nearPlane;
    for (const ShiningLight& light : lights) {
        const float distance = camera.distanceTo(light.lit.center);
        nearest = std::min(nearest, std::max(distance - light.lit.radius, view.nearPlane));
        farthest = std::max(farthest, std::min(distance + light.lit.radius, view.farPlane));
    }
    const float firstKey = depthKey(nearest, view.orthographic);
    const float keys = std::max(depthKey(farthest, view.orthographic) - firstKey, 0.01F);
    size_ = glm::max(glm::ivec3(finestGrid * fineness), 1);
    scale_ = glm::vec3(size_) / glm::vec3(camera.size, keys);
    firstSlice_ = firstKey * scale_.z;
    sliceStarts_.assign(1, nearest);
    for (int slice = 1; slice <= size_.z; ++slice) {
        const float start = distanceOfKey(firstKey + static_cast<float>(slice) / scale_.z, view.orthographic);
        sliceStarts_.push_back(std::max(start, nearest));
    }
}

std::size_t LightGrid::addRuns(const Sphere& sphere, std::uint16_t light, const Camera& camera) {
    const glm::vec3 center(camera.view * glm::vec4(sphere.center, 1));
    std::size_t cells = 0;
    for (int slice = 0; slice < size_.z; ++slice) {
        const float nearest = std::max(sliceStarts_[slice], -center.z - sphere.radius);
        const float farthest = std::min(sliceStarts_[slice + 1], -center.z + sphere.radius);
        if (nearest > farthest) continue;
        const float radius = halfWidthWithin(-center.z, sphere.radius, nearest, farthest);
        const GridAxis columns = gridAxis(camera, 0, size_.x, nearest, farthest);
        const GridAxis rows = gridAxis(camera, 1, size_.y, nearest, farthest);
        for (auto [row, endRow] = rows.cellsOf(center.y - radius, center.y + radius); row < endRow; ++row) {
            const auto [bottom, top] = rows.extentOf(row);
            const float half = halfWidthWithin(center.y, radius, bottom, top);
            if (half < 0) continue;
            const auto [first, end] = columns.cellsOf(center.x - half, center.x + half);
            const int rowStart = (slice * size_.y + row) * size_.x;
            if (first < end) runs_.push_back({rowStart + first, rowStart + end, light});
            cells += end - first;
        }
    }
    return cells;
}

void LightGrid::fillTable(std::size_t entries) {
    const int cells = size_.x * size_.y * size_.z;
    table_.assign(entries + 1, 0);
    for (const Run& run : runs_) {
        for (int cell = run.first; cell < run.end; ++cell) ++table_[cell];
    }
    // Each cell first holds its end, and is filled backward to its start.
    int end = cells + 1;
    for (int cell = 0; cell <= cells; ++cell) table_[cell] = static_cast<std::uint16_t>(end += table_[cell]);
    for (auto run = runs_.rbegin(); run != runs_.rend(); ++run) {
        for (int cell = run->first; cell < run->end; ++cell) table_[--table_[cell]] = run->light;
    }
}

}  // namespace scrim::render
