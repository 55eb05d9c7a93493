#pragma once

#include <optional>
#include <scrim/look.hpp>

#include "graphics.hpp"
#include "world.hpp"

namespace sample {

/// One player's part of the window.
struct View {
    std::uint64_t player = World::hero;
    glm::ivec4 area{};  ///< X, Y, width and height, in pixels.
    glm::vec3 eye{};
    glm::mat4 view{1};
    glm::mat4 projection{1};
};

/// A plain forward renderer. Of a look it reads the lighting, the fog and the switch for anti-aliasing.
class Renderer {
public:
    explicit Renderer(const Level& level);

    /// Sizes and clears the scene and the picture, and draws the sun's shadows.
    void beginFrame(const World& world, const scrim::Look& look, glm::ivec2 size);
    void drawScene(const World& world, const scrim::Look& look, const View& view) const;
    /// Shows the picture in the window.
    void present(const scrim::Look& look) const;
    const Target& scene() const { return *scene_; }
    /// For post-processing to write to.
    const Target& picture() const { return *picture_; }

    /// These two are all that Scrim asks of the renderer: the scene's meshes and vertex shaders, with a new fragment
    /// shader, into whatever framebuffer is bound.
    void drawTwin(const Actor& actor, const View& view, std::uint32_t code) const;
    void drawVaultTwin(const View& view, std::uint32_t code) const;

private:
    /// One fragment shader behind each of the vertex shaders.
    struct Programs {
        explicit Programs(Program::Source fragment);
        const Program& of(Figure figure) const { return figure == Figure::Spirit ? sway : walk; }

        Program walk;
        Program sway;
    };

    void drawActor(const Program& program, const Actor& actor) const;
    void drawWorld(const Programs& programs, const World& world, const glm::mat4& viewProjection) const;

    Mesh scenery_;
    Mesh vault_;
    Mesh cover_;
    std::array<std::optional<Mesh>, figureCount> figures_;
    Programs shadow_;
    Programs lit_;
    Programs twin_;
    Program present_;
    Target shadowMap_{Target::Kind::Shadow, {2048, 2048}};
    std::optional<Target> scene_;
    std::optional<Target> picture_;
};

}  // namespace sample
