#include "bench/figure.hpp"

#include <cmath>
#include <numbers>

#include "io/file.hpp"
#include "model/load.hpp"
#include "model/pose.hpp"

namespace scrim::bench {

Figure ellipsoid() {
    constexpr std::uint32_t steps = 48;
    constexpr float pi = std::numbers::pi_v<float>;
    Figure figure{.bounds = {{-0.5F, -1, -0.5F}, {0.5F, 1, 0.5F}}};
    for (std::uint32_t ring = 0; ring <= steps; ++ring) {
        for (std::uint32_t sector = 0; sector <= steps; ++sector) {
            const float down = pi * ring / steps, round = 2 * pi * sector / steps;
            const float radius = std::sin(down) / 2;
            figure.vertices.push_back({{radius * std::sin(round), std::cos(down), radius * std::cos(round)}});
            if (ring == steps || sector == steps) continue;
            const std::uint32_t above = ring * (steps + 1) + sector, below = above + steps + 1;
            figure.indices.insert(figure.indices.end(), {above, below, above + 1, above + 1, below, below + 1});
        }
    }
    return figure;
}

Figure demoHero() {
    const model::Model hero = model::loadModel(io::dataFolder() / "assets" / "hero.glb");
    model::Pose pose(hero);
    pose.set(hero.findClip("walk"), 0.25);
    const auto joints = pose.jointMatrices(0);
    Figure figure{.jointMatrices = {joints.begin(), joints.end()}};
    for (const model::Part& part : hero.parts) {
        if (part.skin != 0) continue;
        const model::Primitive& primitive = hero.primitiveOf(part);
        const auto first = static_cast<std::uint32_t>(figure.vertices.size());
        const model::JointSet& set = primitive.jointSets.front();
        for (std::size_t i = 0; i < primitive.positions.size(); ++i) {
            figure.vertices.push_back({primitive.positions[i], set.joints[i], set.weights[i]});
        }
        for (const std::uint32_t index : primitive.indices) figure.indices.push_back(first + index);
        figure.bounds.add(pose.bounds(part));
    }
    return figure;
}

}  // namespace scrim::bench
