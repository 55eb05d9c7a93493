// How a host describes its camera and its targets to any of the runtime's passes.
#pragma once

#include <array>

namespace scrim {

/// Column-major, as OpenGL and glm store it.
struct Matrix {
    std::array<float, 16> elements{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

    Matrix() = default;
    /// Copies 16 floats.
    Matrix(const float* columnMajor);
};

/// Buffer pixels, as the graphics API counts them: from the lower left in OpenGL, from the upper left in Vulkan.
/// None is negative.
struct Viewport {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const Viewport&) const = default;
};

/// What a colour target stores.
enum class Encoding {
    /// As its format suggests: Linear for a float or an sRGB format, Gamma for any other.
    Automatic,
    /// Linear light, or a format that converts to it when it blends. The fast path.
    Linear,
    /// sRGB-encoded colour in a format that does not convert it, as most default framebuffers hold.
    Gamma,
};

/// How the scene's depth is stored, under a depth range of 0 to 1. Everything else is read from the projection.
struct DepthConvention {
    /// Nearer is greater.
    bool reversed = false;
    /// Clip z runs from 0 to 1, as after glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE). In Vulkan it always does.
    bool zeroToOne = false;
    /// Above 0, shaders (the twins' too) write gl_FragDepth = log2(1 + w) / log2(1 + logarithmicFar).
    float logarithmicFar = 0;
    /// The depth was resolved from a multisampled buffer, so it is not sampled at pixel centres.
    bool resolved = false;
};

/// What an OpenGL loader, such as glfwGetProcAddress, returns.
using GlFunction = void (*)();

}  // namespace scrim
