// Holds any back end's smooth edges to straight lines.
#pragma once

#include <cmath>
#include <glm/trigonometric.hpp>
#include <numeric>

#include "silhouette/reference.hpp"

namespace scrim::test {

/// An orthographic camera with 32 pixels to the metre.
inline const HostOptions edgeCamera{.width = 128, .height = 128, .orthographic = true, .turned = false};

/// A black wall, and behind it a long card with one edge through the middle, `degrees` from upright.
inline Scene slantedScene(float degrees) {
    const glm::vec3 along(std::sin(glm::radians(degrees)), std::cos(glm::radians(degrees)), 0),
        across(along.y, -along.x, 0);
    const glm::vec3 middle(0.013F, 0.007F, -10);
    const Card card{.corners = std::array{middle - 9.0F * along, middle - 9.0F * along + 9.0F * across,
                                          middle + 9.0F * along + 9.0F * across, middle + 9.0F * along}};
    return {.level = {{0, 0, 128, 128, 5, glm::vec3(0)}}, .figures = {{.id = 1, .cards = {card}}}};
}

/// A red fill with a yellow outline: red is what either covers, and green what the outline does.
inline Look edgeLook(int width, bool smooth = true) {
    Look look = instantLook();
    look.characterSilhouette->fillColor = {255, 0, 0};
    look.characterSilhouette->outlineColor = {255, 255, 0};
    look.characterSilhouette->outlineWidth = width;
    look.characterSilhouette->smoothEdges = smooth;
    return look;
}

/// How far (RMS, in pixels) the length that `cover` gives each of the middle rows, or columns, strays from a line.
template <class Cover>
double strayOf(const Picture& picture, bool columns, const Cover& cover) {
    std::vector<double> lengths;
    for (int line = 28; line < 100; ++line) {
        double& length = lengths.emplace_back();
        for (int i = 4; i < 124; ++i) length += cover(columns ? picture.at(line, i) : picture.at(i, line));
    }
    const auto count = static_cast<double>(lengths.size());
    const double mean = std::accumulate(lengths.begin(), lengths.end(), 0.0) / count;
    double xx = 0, xy = 0, yy = 0;
    for (std::size_t i = 0; i < lengths.size(); ++i) {
        const double x = i - (count - 1) / 2, y = lengths[i] - mean;
        xx += x * x;
        xy += x * y;
        yy += y * y;
    }
    return std::sqrt(std::max(yy - xy * xy / xx, 0.0) / count);
}

/// The greater of the fill's and the outline's. Steep edges are measured along rows, and flat ones along columns.
template <class AnyHost, class Pass>
double strayAt(AnyHost& host, Pass& pass, const Look& look, const Scene& scene, float degrees) {
    host.render(pass, look, scene);
    const Picture picture = host.read();
    const bool columns = std::abs(std::tan(glm::radians(degrees))) > 1;
    return std::max(strayOf(picture, columns, [](const glm::vec4& pixel) { return pixel.r; }),
                    strayOf(picture, columns, [](const glm::vec4& pixel) { return pixel.r - pixel.g; }));
}

template <class AnyHost, class Pass>
void checkSlantedEdges(AnyHost& host, Pass& pass) {
    for (const int width : {0, 1, 2, 7}) {
        for (int quarter = 0; quarter < 4; ++quarter) {
            for (const float slant : {4.0F, 7.0F, 11.0F, 17.0F, 23.0F, 30.0F, 36.0F, 42.0F}) {
                const float degrees = 90.0F * quarter + (width % 2 == 0 ? slant : -slant);
                EXPECT_LT(strayAt(host, pass, edgeLook(width), slantedScene(degrees), degrees), 0.12)
                    << "width " << width << " at " << degrees << " degrees";
            }
        }
    }
}

}  // namespace scrim::test
