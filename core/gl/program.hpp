#pragma once

#include <initializer_list>
#include <stdexcept>
#include <string_view>

#include "gl/api.hpp"

namespace scrim::gl {

/// Something that the driver refused, in its own words.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A linked program.
class Program {
public:
    /// Joined in order, after the #version line and the default precisions (high) that suit the context.
    using Source = std::initializer_list<std::string_view>;

    Program() = default;
    /// Throws Failure with `label` and the driver's log.
    Program(const Api& gl, std::string_view label, Source vertex, Source fragment);
    ~Program();
    Program(Program&& other) noexcept;
    Program& operator=(Program&& other) noexcept;

    GLuint name() const { return name_; }
    explicit operator bool() const { return name_ != 0; }

    void use() const { gl_->UseProgram(name_); }
    GLint location(const char* uniform) const { return gl_->GetUniformLocation(name_, uniform); }
    /// Makes the program current. A sampler or block that the program does not use is passed over.
    void bindSampler(const char* uniform, int unit) const;
    void bindBlock(const char* block, GLuint binding) const;

private:
    explicit Program(const Api& gl) : gl_(&gl), name_(gl.CreateProgram()) {}
    void attach(GLenum stage, std::string_view label, Source source) const;

    const Api* gl_ = nullptr;
    GLuint name_ = 0;
};

}  // namespace scrim::gl
