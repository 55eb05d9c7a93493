#include "graphics.hpp"

#include <array>
#include <cstddef>
#include <stdexcept>
#include <string>

namespace sample {
namespace {

bool isEs(const GLubyte* version) {
    return version != nullptr && std::string_view(reinterpret_cast<const char*>(version)).starts_with("OpenGL ES");
}

void attachShader(GLuint program, GLenum stage, Program::Source pieces) {
    std::string source = isEs(glGetString(GL_VERSION)) ? "#version 300 es\n" : "#version 330 core\n";
    source += "precision highp float;\nprecision highp int;\n";
    for (const std::string_view piece : pieces) source += piece;
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::array<char, 1024> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (compiled == 0) throw std::runtime_error(log.data());
}

/// Leaves the texture bound.
GLuint attachTexture(GLenum attachment, glm::ivec2 size, GLint format, GLenum channels, GLenum type, GLint filter) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, format, size.x, size.y, 0, channels, type, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    return texture;
}

}  // namespace

void loadGraphics(GLADloadfunc loadGl) {
    const bool es = isEs(reinterpret_cast<PFNGLGETSTRINGPROC>(loadGl("glGetString"))(GL_VERSION));
    if (es ? gladLoadGLES2(loadGl) < GLAD_MAKE_VERSION(3, 0) : gladLoadGL(loadGl) < GLAD_MAKE_VERSION(3, 3)) {
        throw std::runtime_error("The game needs OpenGL 3.3 or ES 3.0.");
    }
}

Program::Program(Source vertex, Source fragment) {
    attachShader(name_, GL_VERTEX_SHADER, vertex);
    attachShader(name_, GL_FRAGMENT_SHADER, fragment);
    glLinkProgram(name_);
    GLint linked = 0;
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    std::array<char, 1024> log{};
    glGetProgramInfoLog(name_, log.size(), nullptr, log.data());
    if (linked == 0) throw std::runtime_error(log.data());
}

Mesh::Mesh(const Shape& shape) : count_(static_cast<GLsizei>(shape.vertices().size())) {
    glGenVertexArrays(1, &vertexArray_);
    glBindVertexArray(vertexArray_);
    glGenBuffers(1, &buffer_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glBufferData(GL_ARRAY_BUFFER, count_ * GLsizeiptr{sizeof(Vertex)}, shape.vertices().data(), GL_STATIC_DRAW);
    const auto attribute = [](GLuint location, GLint floats, GLsizei stride, std::size_t offset) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, stride, reinterpret_cast<void*>(offset));
    };
    attribute(0, 3, sizeof(Vertex), offsetof(Vertex, position));
    attribute(1, 3, sizeof(Vertex), offsetof(Vertex, normal));
    attribute(2, 3, sizeof(Vertex), offsetof(Vertex, color));
    attribute(3, 1, sizeof(Vertex), offsetof(Vertex, stride));

    glGenBuffers(1, &instances_);
    glBindBuffer(GL_ARRAY_BUFFER, instances_);
    attribute(4, 3, sizeof(Instance), offsetof(Instance, place));
    attribute(5, 2, sizeof(Instance), offsetof(Instance, gait));
    glEnableVertexAttribArray(6);
    glVertexAttribIPointer(6, 1, GL_UNSIGNED_INT, sizeof(Instance), reinterpret_cast<void*>(offsetof(Instance, code)));
    for (const GLuint location : {4, 5, 6}) glVertexAttribDivisor(location, 1);
}

Mesh::~Mesh() {
    glDeleteVertexArrays(1, &vertexArray_);
    glDeleteBuffers(1, &buffer_);
    glDeleteBuffers(1, &instances_);
}

void Mesh::drawAll(std::span<const Instance> instances) const {
    glBindVertexArray(vertexArray_);
    glBindBuffer(GL_ARRAY_BUFFER, instances_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size_bytes()), instances.data(), GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLES, 0, count_, static_cast<GLsizei>(instances.size()));
}

Target::Target(Kind kind, glm::ivec2 size) : size_(size) {
    glGenFramebuffers(1, &framebuffer_);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    if (kind == Kind::Picture) {
        color_ = attachTexture(GL_COLOR_ATTACHMENT0, size, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR);
        return;
    }
    const GLint filter = kind == Kind::Shadow ? GL_LINEAR : GL_NEAREST;
    depth_ =
        attachTexture(GL_DEPTH_ATTACHMENT, size, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, filter);
    if (kind == Kind::Shadow) {
        const GLenum none = GL_NONE;
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glDrawBuffers(1, &none);
        glReadBuffer(none);
    } else if (isEs(glGetString(GL_VERSION)) && GLAD_GL_EXT_color_buffer_float == 0) {
        // This blends in linear light as well, and loses only what is brighter than white.
        color_ = attachTexture(GL_COLOR_ATTACHMENT0, size, GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR);
    } else {
        color_ = attachTexture(GL_COLOR_ATTACHMENT0, size, GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT, GL_LINEAR);
    }
}

Target::~Target() {
    glDeleteFramebuffers(1, &framebuffer_);
    glDeleteTextures(1, &color_);
    glDeleteTextures(1, &depth_);
}

}  // namespace sample
