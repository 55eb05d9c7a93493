#include "level.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace sample {
namespace {

constexpr auto faceted = Shape::Surface::Faceted;

glm::vec3 at(glm::vec2 ground, float height) {
    return {ground.x, height, ground.y};
}

class Gardener {
public:
    Level finish() { return std::move(level_); }

    void lawn() {
        for (int x = -15; x < 15; ++x) {
            for (int z = -15; z < 15; ++z) {
                const glm::vec2 corner = glm::vec2(x, z) * 2.0F;
                scenery().box(at(corner, -0.5F), at(corner + 2.0F, 0), varied(0x7fae58, 0.05F));
            }
        }
        for (int i = 0; i < 420; ++i) {
            const float x = between(-16, 16);
            const glm::vec3 spot{x, 0, between(-16, 16)};
            scenery().lathe(spot, {{0.09F, 0}, {0, between(0.15F, 0.3F)}}, varied(0x6a9c48, 0.2F), 3, faceted);
            if (i % 4 != 0) continue;
            const glm::vec3 petals = rgb(i % 8 == 0 ? 0xfff6e0 : 0xf7a8c4);
            scenery().ball(spot + glm::vec3(0, 0.24F, 0), {0.08F, 0.05F, 0.08F}, petals, 5, faceted);
        }
    }

    void paving(Plot plot) {
        const glm::ivec2 count(plot.high - plot.low);
        for (int i = 0; i < count.x * count.y; ++i) {
            const glm::vec2 corner = plot.low + glm::vec2(glm::ivec2(i % count.x, i / count.x));
            scenery().box(at(corner + 0.04F, 0), at(corner + 0.96F, 0.04F), varied(0xd9cbb0, 0.12F));
        }
    }

    /// Courses of stone, half a metre each, under a coping.
    void wall(Plot plot, int courses) {
        const int along = plot.high.x - plot.low.x > plot.high.y - plot.low.y ? 0 : 1;
        const int stones = static_cast<int>(plot.high[along] - plot.low[along]) + 2;
        const float top = 0.5F * static_cast<float>(courses);
        scenery().box(at(plot.low + 0.04F, 0), at(plot.high - 0.04F, top), rgb(0x85786a));
        for (int i = 0; i < courses * stones; ++i) {
            const int course = i / stones;
            const float start = plot.low[along] + static_cast<float>(i % stones) - (course % 2 != 0 ? 0.5F : 0);
            Plot stone = plot;
            stone.low[along] = std::max(start + 0.02F, plot.low[along]);
            stone.high[along] = std::min(start + 0.98F, plot.high[along]);
            if (stone.low[along] >= stone.high[along]) continue;
            const float bottom = 0.5F * static_cast<float>(course);
            scenery().box(at(stone.low, bottom), at(stone.high, bottom + 0.47F), varied(0xc4b49c, 0.14F));
        }
        scenery().box(at(plot.low - 0.1F, top), at(plot.high + 0.1F, top + 0.16F), rgb(0xb8634a));
        level_.obstacles.push_back(plot);
    }

    void cottage(Plot plot) {
        const glm::vec3 timber = rgb(0x6b4632);
        const glm::vec3 plaster = rgb(0xf3e6cc);
        level_.cottage.box(at(plot.low, 0), at(plot.high, 2.6F), plaster);
        level_.cottage.box(at(plot.low - 0.06F, 0), at(plot.high + 0.06F, 0.45F), rgb(0xa39686));
        level_.cottage.box(at(plot.low - 0.05F, 2.4F), at(plot.high + 0.05F, 2.6F), timber);
        for (const float x : {plot.low.x, plot.high.x}) {
            for (const float z : {plot.low.y, plot.high.y}) {
                level_.cottage.box({x - 0.12F, 0, z - 0.12F}, {x + 0.12F, 2.6F, z + 0.12F}, timber);
            }
        }
        roof(plot, plaster);
        const glm::vec3 door{(plot.low.x + plot.high.x) / 2, 0, plot.high.y};
        level_.cottage.box(door - glm::vec3(0.5F, 0, 0), door + glm::vec3(0.5F, 1.9F, 0.1F), rgb(0x3f7f8c));
        for (const float side : {-1.5F, 1.5F}) {
            const glm::vec3 window = door + glm::vec3(side, 1.45F, 0);
            level_.cottage.box(window - glm::vec3(0.45F, 0.45F, 0), window + glm::vec3(0.45F, 0.45F, 0.06F), timber);
            level_.cottage.box(window - glm::vec3(0.34F, 0.34F, 0), window + glm::vec3(0.34F, 0.34F, 0.08F),
                               rgb(0xffe08a));
        }
        level_.obstacles.push_back(plot);
    }

    void tree(glm::vec2 spot) {
        const float size = between(0.9F, 1.25F);
        scenery().lathe(at(spot, 0), {{0.32F, 0}, {0.2F, 0.4F}, {0.16F, 2.2F}}, rgb(0x75503a), 6, faceted);
        scenery().ball(at(spot, 2.9F * size), glm::vec3(1.35F * size), varied(0x4f9450, 0.15F), 7, faceted);
        for (const glm::vec3& clump : {glm::vec3(0.9F, 2.2F, 0.3F), {-0.7F, 2.3F, 0.7F}, {-0.3F, 2.4F, -0.9F}}) {
            scenery().ball(at(spot, 0) + clump * size, glm::vec3(0.85F * size), varied(0x68a850, 0.15F), 6, faceted);
        }
        level_.obstacles.push_back({spot - 0.2F, spot + 0.2F});
    }

    /// Cypresses, a metre apart along X.
    void hedge(glm::vec2 start, int count) {
        for (int i = 0; i < count; ++i) {
            const float height = between(2.9F, 3.4F);
            scenery().lathe(at(start + glm::vec2(i, 0), 0), {{0.4F, 0}, {0.68F, 0.7F}, {0.55F, 1.9F}, {0, height}},
                            varied(0x38784c, 0.15F), 7, faceted);
        }
        level_.obstacles.push_back({start - 0.45F, start + glm::vec2(count - 1, 0) + 0.45F});
    }

    void well(glm::vec2 spot) {
        scenery().lathe(at(spot, 0), {{1.15F, 0}, {1.15F, 0.6F}, {0.9F, 0.6F}, {0.9F, 0}}, rgb(0xc4b49c), 10, faceted);
        scenery().lathe(at(spot, 0.42F), {{0.9F, 0}, {0, 0}}, rgb(0x58b4d8), 10, faceted);
        scenery().lathe(at(spot, 0), {{0.14F, 0}, {0.1F, 1}, {0.45F, 1.2F}, {0, 1.2F}}, rgb(0xd9cbb0), 8, faceted);
        level_.obstacles.push_back({spot - 0.9F, spot + 0.9F});
    }

    void vault() {
        const Plot plot = Level::vaultPlot;
        const glm::vec3 brass = rgb(0xc99a3e);
        level_.vault.box(at(plot.low + 0.1F, 0), at(plot.high - 0.1F, Level::vaultHeight), rgb(0x5d667a));
        for (const float band : {0.0F, 2.9F}) level_.vault.box(at(plot.low, band), at(plot.high, band + 0.3F), brass);
        const glm::vec3 lock{(plot.low.x + plot.high.x) / 2, 1.6F, plot.high.y - 0.1F};
        level_.vault.ball(lock, {0.9F, 0.9F, 0.06F}, rgb(0x454c5e));
        level_.vault.ball(lock, {0.3F, 0.3F, 0.1F}, brass);
        level_.obstacles.push_back(plot);
    }

private:
    Shape& scenery() { return level_.scenery; }

    /// Rows of tiles step up over a plastered gable.
    void roof(Plot plot, glm::vec3 plaster) {
        constexpr int rows = 8;
        constexpr float eaves = 2.5F;
        constexpr float rise = 0.22F;
        const float tread = ((plot.high.y - plot.low.y) / 2 + 0.3F) / rows;
        level_.cottage.gable(at(plot.low, 2.6F), at(plot.high, eaves + rise * rows - 0.1F), plaster);
        for (int row = 0; row < rows; ++row) {
            const float inset = tread * static_cast<float>(row) - Level::cottageEaves;
            const float bottom = eaves + rise * static_cast<float>(row);
            for (const float z : {plot.low.y + inset, plot.high.y - inset - tread - 0.1F}) {
                level_.cottage.box({plot.low.x - 0.35F, bottom, z},
                                   {plot.high.x + 0.35F, bottom + rise, z + tread + 0.1F}, varied(0xc45f44, 0.1F));
            }
        }
        const glm::vec2 chimney{plot.low.x + 0.8F, plot.high.y - 1.3F};
        level_.cottage.box(at(chimney, eaves), at(chimney + 0.6F, Level::cottageHeight), rgb(0xb5a690));
    }

    // The standard fixes this engine's numbers but not its distributions', and the garden is the same everywhere.
    float between(float low, float high) { return std::lerp(low, high, static_cast<float>(random_() % 1024) / 1024); }
    glm::vec3 varied(std::uint32_t hex, float amount) { return rgb(hex) * between(1 - amount, 1 + amount); }

    Level level_;
    std::minstd_rand random_;
};

}  // namespace

Level buildLevel() {
    Gardener gardener;
    gardener.lawn();
    gardener.paving({{-12, -3}, {12, -1}});
    gardener.paving({{2, -1}, {4, 12}});
    gardener.paving({{-1, -12}, {1, -3}});
    gardener.paving({{-9, 6}, {2, 7}});
    gardener.wall({{-13, -13}, {13, -12.4F}}, 5);
    gardener.wall({{-13, -12.2F}, {-12.4F, 13}}, 5);
    gardener.wall({{12.4F, -12.2F}, {13, 13}}, 4);
    gardener.wall({{-12.2F, 12.4F}, {12.2F, 13}}, 4);
    gardener.wall({{-2.5F, 0.9F}, {1.5F, 1.5F}}, 4);
    gardener.wall({{4.6F, 4.5F}, {9.6F, 5.1F}}, 4);
    gardener.wall({{-7.6F, -10}, {-7, -5}}, 4);
    gardener.cottage(Level::cottagePlot);
    gardener.hedge({4.8F, 0.4F}, 4);
    gardener.well({-3.5F, -5.5F});
    gardener.vault();
    // clang-format off
    for (const glm::vec2& spot : {glm::vec2(2.8F, -6.5F), Level::danceTree, {-3, 9.5F}, {8.5F, 9.5F}, {10.6F, -4.6F}, {-4, -10.3F},
                                  {-15, -4}, {-16, 5}, {-9, -15}, {1, -16}, {9, -15.5F}, {16, -7}, {16, 3}, {-15, -13}}) {
        gardener.tree(spot);
    }
    // clang-format on
    return gardener.finish();
}

}  // namespace sample
