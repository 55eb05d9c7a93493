#include "stage/box_tree.hpp"

#include <cmath>
#include <glm/vector_relational.hpp>

namespace scrim::stage {
namespace {

constexpr int binCount = 8;

struct Bin {
    model::Bounds box;
    std::uint32_t count = 0;

    void add(const Bin& other) {
        box.add(other.box);
        count += other.count;
    }
    /// The surface area heuristic: how likely a ray is to enter, times the work once it has.
    double cost() const {
        const glm::dvec3 size = box.size();
        return (size.x * size.y + size.y * size.z + size.z * size.x) * count;
    }
};

/// How many bins go to the left.
int cheapestCut(const std::array<Bin, binCount>& bins) {
    std::array<Bin, binCount> fromRight = bins;
    for (int bin = binCount - 2; bin >= 0; --bin) fromRight[bin].add(fromRight[bin + 1]);
    Bin left;
    int best = binCount / 2;
    double least = std::numeric_limits<double>::max();
    for (int cut = 1; cut < binCount; ++cut) {
        left.add(bins[cut - 1]);
        const double cost = left.cost() + fromRight[cut].cost();
        if (cost < least) {
            least = cost;
            best = cut;
        }
    }
    return best;
}

}  // namespace

LocalRay::LocalRay(const glm::vec3& origin, const glm::vec3& direction) : origin(origin), direction(direction) {
    // Infinity times the 0 of a ray that lies in a box's side would be NaN.
    for (int axis = 0; axis < 3; ++axis)
        inverse[axis] = std::abs(direction[axis]) > 1e-25f ? 1 / direction[axis] : 1e25f;
}

BoxTree::BoxTree(std::span<const model::Bounds> boxes) {
    for (std::uint32_t index = 0; index < boxes.size(); ++index) {
        const model::Bounds& box = boxes[index];
        if (!box.empty() && std::isfinite(box.size().x + box.size().y + box.size().z)) order_.push_back(index);
    }
    if (order_.empty()) return;
    nodes_.push_back({.count = static_cast<std::uint32_t>(order_.size())});
    split(boxes, 0, 0);
    nodes_.shrink_to_fit();
}

void BoxTree::split(std::span<const model::Bounds> boxes, std::size_t node, int depth) {
    const std::uint32_t first = nodes_[node].first;
    const std::span<std::uint32_t> things(order_.data() + first, nodes_[node].count);
    model::Bounds box;
    model::Bounds centres;
    for (const std::uint32_t thing : things) {
        box.add(boxes[thing]);
        centres.add(boxes[thing].center());
    }
    // Without slack, rounding loses rays that run along a seam.
    const glm::vec3 slack = glm::max(glm::abs(box.min), glm::abs(box.max)) * 1e-6f + box.size() * 1e-5f;
    nodes_[node].box = {box.min - slack, box.max + slack};

    constexpr std::size_t leafSize = 4;
    const glm::vec3 spread = centres.size();
    const int axis = spread.x > std::max(spread.y, spread.z) ? 0 : spread.y > spread.z ? 1 : 2;
    if (things.size() <= leafSize || depth == maxDepth || !std::isnormal(spread[axis])) return;

    const auto binOf = [&](std::uint32_t thing) {
        const float share = (boxes[thing].center()[axis] - centres.min[axis]) / spread[axis];
        return std::min(static_cast<int>(share * binCount), binCount - 1);
    };
    std::array<Bin, binCount> bins;
    for (const std::uint32_t thing : things) bins[binOf(thing)].add({boxes[thing], 1});
    const int cut = cheapestCut(bins);
    const auto middle = std::partition(things.begin(), things.end(), [&](auto thing) { return binOf(thing) < cut; });
    const auto leftCount = static_cast<std::uint32_t>(middle - things.begin());

    const auto left = static_cast<std::uint32_t>(nodes_.size());
    nodes_[node].first = left;
    nodes_[node].count = 0;
    nodes_.push_back({.first = first, .count = leftCount});
    nodes_.push_back({.first = first + leftCount, .count = static_cast<std::uint32_t>(things.size()) - leftCount});
    split(boxes, left, depth + 1);
    split(boxes, left + 1, depth + 1);
}

}  // namespace scrim::stage
