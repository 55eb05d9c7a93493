#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "silhouette/rect.hpp"

namespace scrim::silhouette {

/// Some of a viewport's tiles, a bit each. Rectangles here are in tiles and lie inside the grid.
class TileSet {
public:
    /// Empties it. Allocates only when the grid grows.
    void reset(int columns, int rows);
    void add(const Rect& tiles);

    bool touches(const Rect& tiles) const;
    const Rect& bounds() const { return bounds_; }
    bool empty() const { return bounds_.empty(); }
    /// Row by row from the bottom, each a whole number of words, with the leftmost tile in the lowest bit.
    std::span<const std::uint64_t> bits() const { return bits_; }
    int wordsInRow() const { return wordsInRow_; }

    /// How many runs or blocks a grid can need: one for every other tile.
    static std::size_t mostRuns(int columns, int rows) { return static_cast<std::size_t>(columns / 2 + 1) * rows; }
    /// Appends disjoint runs, one tile high and at most `longest` wide, that cover the set.
    void appendRuns(std::vector<Rect>& runs, int longest) const;
    /// Appends disjoint rectangles that cover the set: runs, joined with those just below that are as wide.
    void appendBlocks(std::vector<Rect>& blocks) const;

private:
    /// The first column from `column` on that is in the set (or is not); bounds_.right if there is none.
    int next(int row, int column, bool inSet) const;

    std::vector<std::uint64_t> bits_;
    int wordsInRow_ = 0;
    Rect bounds_;
};

}  // namespace scrim::silhouette
