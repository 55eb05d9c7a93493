// The end of post-processing for one colour, without OpenGL.
#pragma once

#include <glm/mat3x3.hpp>
#include <glm/vec3.hpp>
#include <scrim/look.hpp>

namespace scrim::render {

enum class ColorVision { Normal, Protan, Deutan, Tritan };

glm::vec3 linearColor(Color color);

/// What linear light becomes after the look's exposure, tone mapping and grade, leaving out the vignette: linear,
/// 0..1. With `postProcessing` off it is only clamped.
glm::vec3 finalColor(const Look& look, glm::vec3 linear);

/// What the steps after tone mapping, the vignette aside, make of an sRGB colour, 0..1.
glm::vec3 gradedSrgb(const Look& look, glm::vec3 srgb);

/// What a dichromat sees of a linear colour, by Machado, Oliveira and Fernandes (2009) at full severity. Linear, 0..1.
glm::vec3 simulate(ColorVision vision, glm::vec3 linear);

/// To the display's sRGB bytes; values outside 0..1 are clamped.
Color encodeColor(glm::vec3 linear);

/// The matrix behind simulate(), for a shader.
glm::mat3 visionMatrix(ColorVision vision);

}  // namespace scrim::render
