// The least that could be called an engine, standing in for a game's own. It knows nothing of Scrim.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "context.hpp"

/// A rectangle that faces the camera.
struct Actor {
    std::uint64_t id = 0;
    std::array<float, 3> min{};
    std::array<float, 3> max{};
};

/// Draws into the default framebuffer, at 16 pixels a metre. The hero starts off screen, and steps to where a wall
/// hides 8 x 32 pixels of it, its left half.
class Engine {
public:
    static constexpr int width = 64;
    static constexpr int height = 64;
    static constexpr float deltaSeconds = 1.0F / 60;
    static constexpr std::uint64_t hero = 7;
    static constexpr float view[16]{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    static constexpr float projection[16]{0.5F, 0, 0, 0, 0, 0.5F, 0, 0, 0, 0, -0.2F, 0, 0, 0, -1, 1};

    explicit Engine(bool multisampled = false);

    /// Links a fragment shader behind the scene's vertex shader, which gives it `baseColor` and `facing`.
    GLuint linkWithMeshShader(const std::string& fragment) const;
    /// Draws the next frame's scene. After half a second it draws nothing, and returns false.
    bool drawScene();
    void drawMesh(GLuint program, const Actor& actor) const;
    /// A line for each colour in the frame, with its pixels: "#ff00ff 256".
    void printColors() const;

    std::vector<Actor> actors{{hero, {2.5F, -1, -6}, {3.5F, 1, -6}}};

private:
    std::string versionLine_;
    GLuint vertexArray_ = 0;
    GLuint program_ = 0;
    int frames_ = 0;
};

/// The game's loop.
void play(Engine& engine, const char* preset);
