#pragma once

#include <random>

#include "silhouette/scene.hpp"

namespace scrim::test {

/// Scenes and looks from a seed, the same with every standard library.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    int between(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }
    bool oneIn(int chances) { return between(1, chances) == 1; }
    float share() { return between(0, 20) / 20.0F; }
    Color color() { return {byte(), byte(), byte()}; }

    /// Distances are all different, and no two are within 2 cm of a gap apart that style() uses.
    Card card(int width, int height, int largest) {
        nextDistance_ = (nextDistance_ + 37) % 127;
        return {between(-10, width - 4),
                between(-10, height - 4),
                between(1, largest),
                between(1, largest),
                3 + 0.07F * nextDistance_,
                {share(), share(), share()},
                static_cast<Form>(between(0, 3))};
    }

    Scene scene(int width, int height, int figures) {
        Scene scene;
        for (int i = 0; i < 6; ++i) scene.level.push_back(card(width, height, 70));
        scene.level.push_back({width / 5, height / 6, width * 2 / 3, height * 2 / 3, 2.44F});
        if (oneIn(2)) scene.blockers.push_back(card(width, height, 25));
        for (int i = 0; i < figures; ++i) {
            Figure& figure = scene.figures.emplace_back();
            figure = {
                .id = 100U + i, .cards = {card(width, height, 36)}, .group = std::string(1, "abcz"[between(0, 3)])};
            for (int part = between(0, 2); part > 0; --part) {
                Card& added = figure.cards.emplace_back(card(width, height, 20));
                added.left = figure.cards[0].left + between(-8, 20);
                added.bottom = figure.cards[0].bottom + between(-8, 20);
                added.cover = oneIn(5);
            }
            figure.opacity = oneIn(4) ? share() : 1;
            figure.hasBounds = !oneIn(20);
        }
        return scene;
    }

    /// What a game, and not the look, says of each figure.
    void addGameplay(Scene& scene) {
        for (Figure& figure : scene.figures) {
            if (oneIn(3)) figure.silhouette = !oneIn(3);
            if (oneIn(2)) figure.tint = {2 * share(), share(), share()};
            if (oneIn(10)) figure.opacity = 0;
            figure.occluder = oneIn(3);
            figure.watched = oneIn(2);
        }
    }

    /// The eight values, or with `further` all of them.
    SilhouetteStyle style(bool further) {
        SilhouetteStyle style{
            color(),    share(), share(), color(), oneIn(2) ? 1 : share(), oneIn(4) ? between(9, 40) : between(0, 8),
            share() / 2};
        if (!further) return style;
        style.fillWhere = static_cast<SilhouetteWhere>(std::max(between(-2, 2), 0));
        style.outlineWhere = static_cast<SilhouetteWhere>(std::max(between(-2, 2), 0));
        style.fillBlend = static_cast<SilhouetteBlend>(between(0, 2));
        style.fillPattern = static_cast<SilhouettePattern>(between(0, 3));
        style.patternSize = between(1, 7);
        style.rimColor = color();
        style.rimStrength = 3 * share();
        style.rimPower = 0.5F + 5 * share();
        style.outlineSoftness = oneIn(2) ? share() : 0;
        style.outlineIntensity = 3 * share();
        style.mergeOutlines = oneIn(2);
        style.occluderGap = std::array{0.0F, 0.25F, 1.02F}[between(0, 2)];
        style.holdSeconds = share() / 4;
        style.fadeSeconds = oneIn(2) ? 0.33F : 0;
        style.maxDistance = oneIn(2) ? 6 + 6 * share() : 0;
        return style;
    }

private:
    std::uint8_t byte() { return static_cast<std::uint8_t>(between(0, 255)); }

    std::mt19937 engine_;
    int nextDistance_ = 0;
};

}  // namespace scrim::test
