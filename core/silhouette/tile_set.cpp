#include "silhouette/tile_set.hpp"

#include <bit>

namespace scrim::silhouette {
namespace {

constexpr std::uint64_t allColumns = ~std::uint64_t{0};

/// The columns of `tiles` within one of a row's words.
std::uint64_t columnsIn(const Rect& tiles, int word) {
    return (allColumns << std::max(tiles.left - word * 64, 0)) &
           (allColumns >> std::max(word * 64 + 64 - tiles.right, 0));
}

}  // namespace

void TileSet::reset(int columns, int rows) {
    wordsInRow_ = (columns + 63) / 64;
    bits_.assign(static_cast<std::size_t>(wordsInRow_) * rows, 0);
    bounds_ = {};
}

void TileSet::add(const Rect& tiles) {
    bounds_ = bounds_.joined(tiles);
    for (int word = tiles.left / 64; word * 64 < tiles.right; ++word) {
        const std::uint64_t columns = columnsIn(tiles, word);
        for (int row = tiles.bottom; row < tiles.top; ++row) bits_[row * wordsInRow_ + word] |= columns;
    }
}

bool TileSet::touches(const Rect& tiles) const {
    for (int word = tiles.left / 64; word * 64 < tiles.right; ++word) {
        const std::uint64_t columns = columnsIn(tiles, word);
        for (int row = tiles.bottom; row < tiles.top; ++row) {
            if ((bits_[row * wordsInRow_ + word] & columns) != 0) return true;
        }
    }
    return false;
}

int TileSet::next(int row, int column, bool inSet) const {
    for (; column < bounds_.right; column = (column / 64 + 1) * 64) {
        const std::uint64_t word = bits_[row * wordsInRow_ + column / 64];
        const std::uint64_t wanted = (inSet ? word : ~word) >> (column % 64);
        if (wanted != 0) return column + std::countr_zero(wanted);
    }
    return bounds_.right;
}

void TileSet::appendBlocks(std::vector<Rect>& blocks) const {
    auto firstOpen = static_cast<std::ptrdiff_t>(blocks.size());
    for (int row = bounds_.bottom; row < bounds_.top; ++row) {
        for (int left = next(row, bounds_.left, true); left < bounds_.right;) {
            const int right = next(row, left, false);
            const auto below = std::find_if(blocks.begin() + firstOpen, blocks.end(), [&](const Rect& block) {
                return block.left == left && block.right == right;
            });
            (below != blocks.end() ? *below : blocks.emplace_back(Rect{left, row, right, row})).top = row + 1;
            left = next(row, right, true);
        }
        const auto isClosed = [&](const Rect& block) { return block.top <= row; };
        firstOpen = std::partition(blocks.begin() + firstOpen, blocks.end(), isClosed) - blocks.begin();
    }
}

void TileSet::appendRuns(std::vector<Rect>& runs, int longest) const {
    for (int row = bounds_.bottom; row < bounds_.top; ++row) {
        for (int left = next(row, bounds_.left, true); left < bounds_.right;) {
            const int right = std::min(next(row, left, false), left + longest);
            runs.push_back({left, row, right, row + 1});
            left = next(row, right, true);
        }
    }
}

}  // namespace scrim::silhouette
