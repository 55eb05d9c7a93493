// The little of OpenGL that the game wraps. It uses a stock glad: Scrim neither needs it nor collides with it.
#pragma once

#include <glad/gl.h>

#include <glm/mat4x4.hpp>
#include <initializer_list>
#include <span>
#include <string_view>

#include "shape.hpp"

namespace sample {

/// Loads the current context's functions. Throws std::runtime_error below OpenGL 3.3 and ES 3.0.
void loadGraphics(GLADloadfunc loadGl);

/// The base of what owns GL objects.
struct Pinned {
    Pinned() = default;
    Pinned(const Pinned&) = delete;
    Pinned& operator=(const Pinned&) = delete;
};

class Program : Pinned {
public:
    /// Pieces of GLSL, joined after the #version line.
    using Source = std::initializer_list<std::string_view>;

    /// Throws std::runtime_error with the driver's log.
    Program(Source vertex, Source fragment);
    ~Program() { glDeleteProgram(name_); }

    void use() const { glUseProgram(name_); }
    void set(const char* name, bool value) const { glUniform1i(locate(name), value ? 1 : 0); }
    void set(const char* name, float value) const { glUniform1f(locate(name), value); }
    void set(const char* name, glm::vec2 value) const { glUniform2fv(locate(name), 1, &value.x); }
    void set(const char* name, glm::vec3 value) const { glUniform3fv(locate(name), 1, &value.x); }
    void set(const char* name, glm::vec4 value) const { glUniform4fv(locate(name), 1, &value.x); }
    void set(const char* name, const glm::mat4& value) const { glUniformMatrix4fv(locate(name), 1, 0, &value[0].x); }

private:
    GLint locate(const char* uniform) const { return glGetUniformLocation(name_, uniform); }

    GLuint name_ = glCreateProgram();
};

/// One copy of a mesh.
struct Instance {
    glm::vec3 place{0};      ///< X, Z and heading.
    glm::vec2 gait{0};       ///< Phase and pace.
    std::uint32_t code = 0;  ///< Its twin's.
};

class Mesh : Pinned {
public:
    explicit Mesh(const Shape& shape);
    ~Mesh();
    void draw(const Instance& instance = {}) const { drawAll({&instance, 1}); }
    /// In one draw call.
    void drawAll(std::span<const Instance> instances) const;

private:
    GLuint vertexArray_ = 0;
    GLuint buffer_ = 0;
    GLuint instances_ = 0;
    GLsizei count_ = 0;
};

/// A framebuffer of textures.
class Target : Pinned {
public:
    enum class Kind {
        Scene,    ///< Linear light and depth: Scrim's fast path.
        Picture,  ///< sRGB bytes.
        Shadow,   ///< Depth alone, sampled by comparison.
    };

    Target(Kind kind, glm::ivec2 size);
    ~Target();

    glm::ivec2 size() const { return size_; }
    GLuint framebuffer() const { return framebuffer_; }
    GLuint color() const { return color_; }
    GLuint depth() const { return depth_; }

private:
    glm::ivec2 size_;
    GLuint framebuffer_ = 0;
    GLuint color_ = 0;
    GLuint depth_ = 0;
};

}  // namespace sample
