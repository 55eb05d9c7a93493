#include "render/color.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "look/color.hpp"

namespace scrim::render {
namespace {

float lumaOf(glm::vec3 color) {
    return glm::dot(color, glm::vec3(0.2126F, 0.7152F, 0.0722F));
}

/// Khronos PBR Neutral: colours keep their hue and, up to 0.76, their value.
glm::vec3 pbrNeutral(glm::vec3 color) {
    constexpr float knee = 0.76F;
    const float lowest = std::min({color.r, color.g, color.b});
    color -= lowest < 0.08F ? lowest - 6.25F * lowest * lowest : 0.04F;
    const float peak = std::max({color.r, color.g, color.b});
    if (peak < knee) return color;
    const float newPeak = 1 - (1 - knee) * (1 - knee) / (peak + 1 - 2 * knee);
    return glm::mix(glm::vec3(newPeak), color * (newPeak / peak), 1 / (0.15F * (peak - newPeak) + 1));
}

/// Stephen Hill's fit of the ACES reference and output transforms, brightened so that middle grey stays near itself.
glm::vec3 aces(glm::vec3 color) {
    const glm::mat3 inward(0.59719F, 0.07600F, 0.02840F, 0.35458F, 0.90834F, 0.13383F, 0.04823F, 0.01566F, 0.83777F);
    const glm::mat3 outward(1.60475F, -0.10208F, -0.00327F, -0.53108F, 1.10813F, -0.07276F, -0.07367F, -0.00605F,
                            1.07602F);
    color = inward * (color / 0.6F);
    return outward *
           ((color * (color + 0.0245786F) - 0.000090537F) / (color * (0.983729F * color + 0.4329510F) + 0.238081F));
}

/// Troy Sobotka's AgX, with Benjamin Wrensch's polynomial for its curve.
glm::vec3 agx(glm::vec3 color) {
    const glm::mat3 inward(0.842479F, 0.042328F, 0.042376F, 0.078434F, 0.878469F, 0.078434F, 0.079224F, 0.079166F,
                           0.879143F);
    const glm::mat3 outward(1.196879F, -0.052897F, -0.052972F, -0.098021F, 1.151903F, -0.098043F, -0.099030F,
                            -0.098961F, 1.151074F);
    const glm::vec3 x = glm::clamp((glm::log2(glm::max(inward * color, 1e-10F)) + 12.47393F) / 16.5F, 0.0F, 1.0F);
    const glm::vec3 curve =
        (((((15.5F * x - 40.14F) * x + 31.96F) * x - 6.868F) * x + 0.4298F) * x + 0.1191F) * x - 0.00232F;
    return glm::pow(glm::max(outward * curve, 0.0F), glm::vec3(2.2F));
}

glm::vec3 toneMap(ToneMapping method, glm::vec3 color) {
    switch (method) {
        case ToneMapping::PbrNeutral:
            return pbrNeutral(color);
        case ToneMapping::Aces:
            return aces(color);
        case ToneMapping::Agx:
            return agx(color);
        case ToneMapping::None:
            break;
    }
    return color;
}

glm::vec3 saturated(glm::vec3 color) {
    return glm::clamp(color, 0.0F, 1.0F);
}

}  // namespace

glm::vec3 linearColor(Color color) {
    const LinearColor linear = toLinear(color);
    return {linear.red, linear.green, linear.blue};
}

glm::vec3 whiteBalanceOf(const LookGrade& grade) {
    const glm::vec3 gain =
        glm::exp2(glm::vec3(0.35F, 0, -0.55F) * grade.temperature + glm::vec3(0, -0.4F, 0) * grade.tint);
    return gain / lumaOf(gain);
}

glm::vec3 finalColor(const Look& look, glm::vec3 linear) {
    if (!look.postProcessing) return saturated(linear);
    const LookGrade& grade = look.grade;
    glm::vec3 color = saturated(toneMap(look.toneMapping, glm::max(linear, 0.0F) * std::exp2(grade.exposure)));
    color *= whiteBalanceOf(grade);
    color = glm::max(glm::mix(glm::vec3(lumaOf(color)), color, grade.saturation), 1e-8F);
    return saturated(0.18F * glm::pow(color / 0.18F, glm::vec3(grade.contrast)));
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
