// The end of the post stack for one colour, without OpenGL. shaders/post/grade.glsl is the same arithmetic.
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

/// What a dichromat sees of a linear colour, by Machado, Oliveira and Fernandes (2009) at full severity. Linear, 0..1.
glm::vec3 simulate(ColorVision vision, glm::vec3 linear);

/// To the display's sRGB bytes; values outside 0..1 are clamped.
Color encodeColor(glm::vec3 linear);

/// What the shader takes: a white balance that keeps luma, and the matrix behind simulate().
glm::vec3 whiteBalanceOf(const LookGrade& grade);
glm::mat3 visionMatrix(ColorVision vision);

}  // namespace scrim::render
