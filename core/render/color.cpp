#include "render/color.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <glm/vec2.hpp>
#include <glm/vector_relational.hpp>

#include "look/color.hpp"
#include "post/grade.hpp"

/// The shader's own arithmetic, so that what the tools predict cannot drift from what is drawn.
namespace scrim::render::glsl {
using namespace glm;
#include "post/grade.glsl"
}  // namespace scrim::render::glsl

namespace scrim::render {
namespace {

glm::vec3 saturated(glm::vec3 color) {
    return glm::clamp(color, 0.0F, 1.0F);
}

glm::vec3 toneMapped(ToneMapping method, glm::vec3 color) {
    switch (method) {
        case ToneMapping::PbrNeutral:
            return saturated(glsl::pbrNeutral(color));
        case ToneMapping::Aces:
            return saturated(glsl::aces(color));
        case ToneMapping::Agx:
            return saturated(glsl::agx(color));
        case ToneMapping::None:
            break;
    }
    return saturated(color);
}

glm::vec3 graded(const LookGrade& grade, glm::vec3 color) {
    const auto vector = [](const post::Channels& channels) { return glm::vec3(channels[0], channels[1], channels[2]); };
    color = glsl::grade(color, vector(post::whiteBalanceOf(grade)), grade.saturation, grade.contrast);
    const post::Wheels wheels = post::wheelsOf(grade);
    if (wheels.neutral()) return color;
    return glsl::gradeWheels(color, vector(wheels.shadows), vector(wheels.midtones), vector(wheels.highlights));
}

}  // namespace

glm::vec3 linearColor(Color color) {
    const LinearColor linear = toLinear(color);
    return {linear.red, linear.green, linear.blue};
}

glm::vec3 finalColor(const Look& look, glm::vec3 linear) {
    if (!look.postProcessing) return saturated(linear);
    return graded(look.grade, toneMapped(look.toneMapping, glm::max(linear, 0.0F) * std::exp2(look.grade.exposure)));
}

glm::vec3 gradedSrgb(const Look& look, glm::vec3 srgb) {
    if (!look.postProcessing) return srgb;
    return saturated(glsl::encodeSrgb(graded(look.grade, glsl::decodeSrgb(srgb))));
}

glm::mat3 visionMatrix(ColorVision vision) {
    switch (vision) {
        case ColorVision::Protan:
            return glm::transpose(glm::mat3(0.152286F, 1.052583F, -0.204868F, 0.114503F, 0.786281F, 0.099216F,
                                            -0.003882F, -0.048116F, 1.051998F));
        case ColorVision::Deutan:
            return glm::transpose(glm::mat3(0.367322F, 0.860646F, -0.227968F, 0.280085F, 0.672501F, 0.047413F,
                                            -0.011820F, 0.042940F, 0.968881F));
        case ColorVision::Tritan:
            return glm::transpose(glm::mat3(1.255528F, -0.076749F, -0.178779F, -0.078411F, 0.930809F, 0.147602F,
                                            0.004733F, 0.691367F, 0.303900F));
        case ColorVision::Normal:
            break;
    }
    return glm::mat3(1);
}

glm::vec3 simulate(ColorVision vision, glm::vec3 linear) {
    return saturated(visionMatrix(vision) * linear);
}

Color encodeColor(glm::vec3 linear) {
    return look::fromLinear({linear.r, linear.g, linear.b});
}

}  // namespace scrim::render
