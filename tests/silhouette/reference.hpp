// The pixel rules of docs/silhouette.md, written as plainly as they read, with no thought for speed.
#pragma once

#include <gtest/gtest.h>

#include <map>

#include "silhouette/rig.hpp"

namespace scrim::test {

float encodeSrgb(float light);
float decodeSrgb(float encoded);

class Reference {
public:
    explicit Reference(const Rig& host) : host_(host) {}

    void step(const Look& look, const Scene& scene);

    /// Against the last step. Where outlines tie, either will do.
    testing::AssertionResult matches(const Picture& picture) const;
    testing::AssertionResult matches(const std::vector<Rail>& rails) const;
    /// How many pixels the silhouette changes, so that a test can tell that it tested something.
    int paintedPixels() const;

private:
    struct ScenePixel {
        glm::vec4 color{backdrop[0], backdrop[1], backdrop[2], backdrop[3]};
        float distance = 1e9F;
    };
    struct Pixel {
        float twin = 1e9F;
        int owner = -1;  ///< Into the scene's figures.
        float luma = 0, facing = 0;
    };
    struct Source {
        int x, y, owner;
    };
    struct Mask {
        std::vector<Pixel> pixels;
        std::vector<Source> sources;  ///< Every pixel that is lit for its outline, row by row.
        int widest = 0;
    };

    template <class Visit>
    void forEachPixel(const Card& card, bool clipped, const Visit& visit) const;
    void drawScene();
    void drawTwin(Mask& mask, const Card& card, int owner) const;
    void drawTwins(Mask& mask, bool occluders);
    void findSources(Mask& mask) const;
    void stepRail(int figure);
    bool hidden(const Mask& mask, int x, int y) const;
    /// Nothing where the layer's pixel is not lit.
    std::optional<float> opacityOf(const Mask& mask, int x, int y, SilhouetteWhere where) const;
    int bufferPixels(int logical) const;
    glm::vec3 tinted(Color color, int figure) const;
    glm::vec4 filled(const Mask& mask, int x, int y, const glm::vec4& under) const;
    std::vector<glm::vec4> outcomes(const Mask& mask, int x, int y, const glm::vec4& before) const;
    std::vector<glm::vec4> outcomes(int x, int y) const;
    const Pixel& at(const Mask& mask, int x, int y) const { return mask.pixels[y * width_ + x]; }

    const Rig& host_;
    int width_ = 0, height_ = 0;
    Scene scene_;
    /// Of each figure that has a rail, and whether it is selected too.
    std::vector<std::optional<SilhouetteStyle>> styles_;
    std::vector<bool> selected_;
    std::vector<ScenePixel> picture_;
    Mask occluders_, characters_;
    std::map<CharacterId, Rail> rails_;
};

}  // namespace scrim::test
