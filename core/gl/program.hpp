#pragma once

#include <array>
#include <initializer_list>
#include <stdexcept>
#include <string>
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
    friend class StartedProgram;
    explicit Program(const Api& gl) : gl_(&gl), name_(gl.CreateProgram()) {}

    const Api* gl_ = nullptr;
    GLuint name_ = 0;
};

/// A program that the driver has been given and asked nothing about. Any question waits for it, so drivers compile
/// side by side only those that are all started before the first is finished.
class StartedProgram {
public:
    StartedProgram(const Api& gl, std::string_view label, Program::Source vertex, Program::Source fragment);
    ~StartedProgram();
    StartedProgram(StartedProgram&&) noexcept = default;

    /// Waits for it, once. Throws Failure with the label and the driver's log.
    Program finish();

private:
    GLuint attach(GLenum stage, Program::Source source) const;
    void deleteShaders() const;

    std::string label_;
    Program program_;
    std::array<GLuint, 2> shaders_;  ///< Kept for their logs, as long as `program_` is.
};

}  // namespace scrim::gl
