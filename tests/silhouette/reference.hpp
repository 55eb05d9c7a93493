// The pixel rules of docs/silhouette.md, written as plainly as they read, with no thought for speed.
#pragma once

#include <gtest/gtest.h>

#include <map>

#include "silhouette/host.hpp"

namespace scrim::test {

float encodeSrgb(float light);
float decodeSrgb(float encoded);

class Reference {
public:
    explicit Reference(const Host& host) : host_(host) {}

    void step(const Look& look, const Scene& scene);

    /// Against the last step. Where outlines tie, either will do.
    testing::AssertionResult matches(const Picture& picture) const;
    testing::AssertionResult matches(const std::vector<Rail>& rails) const;
    /// How many pixels the silhouette changes, so that a test can tell that it tested something.
    int paintedPixels() const;

private:
    struct Pixel {
        glm::vec4 color{backdrop[0], backdrop[1], backdrop[2], backdrop[3]};
        float scene = 1e9F, twin = 1e9F;
        int owner = -1;  ///< Into the scene's figures.
        float luma = 0, facing = 0;
    };
    struct Source {
        int x, y, owner;
    };

    void draw(const Card& card, bool twin, int owner);
    void stepRail(int figure);
    bool hidden(const Pixel& pixel) const;
    /// Nothing where the layer's pixel is not lit.
    std::optional<float> opacityOf(int x, int y, SilhouetteWhere where) const;
    int bufferPixels(int logical) const;
    glm::vec4 filled(int x, int y) const;
    std::vector<glm::vec4> outcomes(int x, int y) const;
    const Pixel& at(int x, int y) const { return pixels_[y * width_ + x]; }

    const Host& host_;
    int width_ = 0, height_ = 0;
    Scene scene_;
    std::vector<std::optional<SilhouetteStyle>> styles_;
    std::vector<Pixel> pixels_;
    std::map<CharacterId, Rail> rails_;
    std::vector<Source> sources_;  ///< Every pixel that is lit for its outline, row by row.
    int widest_ = 0;
};

}  // namespace scrim::test
