#pragma once

#include "render/studio.hpp"

namespace scrim::test {

class SunlitStudio : public Studio {
protected:
    /// A black backdrop, and a sun of 1 from behind the camera as the only light.
    SunlitStudio() {
        look.lighting = {.sunIntensity = 1,
                         .sunAzimuth = 0,
                         .sunElevation = 0,
                         .skyIntensity = 0,
                         .zenithColor = black,
                         .horizonColor = black};
    }

    static model::Model square(model::Material material) { return card({32, 16, 64, 48}, 0, std::move(material)); }
    static model::Primitive& quadOf(model::Model& model) { return model.meshes[0].primitives[0]; }
    /// In linear light, from the red channel.
    static float lightOf(Color color) { return toLinear(color).red; }
    float lightAt(int x, int y, double time = 0) { return lightOf(draw(time).at(x, y)); }
};

inline constexpr Color halfGrey{188, 188, 188};

}  // namespace scrim::test
