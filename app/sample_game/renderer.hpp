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

enum class Building { Cottage, Vault };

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

    /// Over the picture. `size` is 0..1.
    void drawNameTag(const Actor& player, const View& view, float size) const;

    /// These two are all that Scrim asks of the renderer: the scene's meshes and vertex shaders, with a new fragment
    /// shader, into whatever framebuffer is bound. `codes` has one for each actor, and each figure takes one draw.
    void drawTwins(std::span<const Actor> actors, std::span<const std::uint32_t> codes, const View& view) const;
    void drawTwin(Building building, std::uint32_t code, const View& view) const;

private:
    /// One fragment shader behind each of the vertex shaders.
    struct Programs {
        explicit Programs(Program::Source fragment);
        template <class Value>
        void set(const char* name, const Value& value) const {
            for (const Program* program : {&sway, &walk}) {
                program->use();
                program->set(name, value);
            }
        }
        const Program& of(Figure figure) const { return figure == Figure::Spirit ? sway : walk; }

        Program walk;
        Program sway;
    };

    void drawActors(const Programs& programs, std::span<const Actor> actors,
                    std::span<const std::uint32_t> codes = {}) const;
    void drawWorld(const Programs& programs, const World& world, const glm::mat4& viewProjection) const;

    Mesh scenery_;
    Mesh cottage_;
    Mesh vault_;
    Mesh cover_;
    std::array<std::optional<Mesh>, figureCount> figures_;
    std::array<Mesh, 2> nameTags_;
    Programs shadow_;
    Programs lit_;
    Programs twin_;
    Program flat_;
    Program present_;
    Target shadowMap_{Target::Kind::Shadow, {2048, 2048}};
    std::optional<Target> scene_;
    std::optional<Target> picture_;
    mutable std::vector<Instance> instances_;  ///< Kept, so that a frame allocates nothing.
};

}  // namespace sample
