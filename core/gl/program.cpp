#include "gl/program.hpp"

#include <array>
#include <string>
#include <utility>

namespace scrim::gl {
namespace {

constexpr std::string_view desktopPreamble = "#version 330 core\n";
constexpr std::string_view esPreamble =
    "#version 300 es\n"
    "precision highp float;\n"
    "precision highp int;\n"
    "precision highp sampler2D;\n"
    "precision highp usampler2D;\n";

std::string infoLog(PFNGLGETSHADERINFOLOGPROC read, GLuint object) {
    std::array<char, 4096> log{};
    read(object, log.size(), nullptr, log.data());
    return log.data();
}

}  // namespace

StartedProgram::StartedProgram(const Api& gl, std::string_view label, Program::Source vertex, Program::Source fragment)
    : label_(label), program_(gl), shaders_{attach(GL_VERTEX_SHADER, vertex), attach(GL_FRAGMENT_SHADER, fragment)} {
    gl.LinkProgram(program_.name());
}

StartedProgram::~StartedProgram() {
    if (program_ && !program_.gl_->abandoned()) deleteShaders();
}

// They live on until the program goes.
void StartedProgram::deleteShaders() const {
    for (const GLuint shader : shaders_) program_.gl_->DeleteShader(shader);
}

GLuint StartedProgram::attach(GLenum stage, Program::Source source) const {
    const Api& gl = *program_.gl_;
    std::string text(gl.isEs() ? esPreamble : desktopPreamble);
    for (const std::string_view piece : source) text += piece;
    // For profilers. Vertex shaders go without, so that the driver knows those that programs share.
    if (stage == GL_FRAGMENT_SHADER) text.append("\n// ").append(label_).append("\n");
    const char* start = text.c_str();

    const GLuint shader = gl.CreateShader(stage);
    gl.ShaderSource(shader, 1, &start, nullptr);
    gl.CompileShader(shader);
    gl.AttachShader(program_.name(), shader);
    return shader;
}

Program StartedProgram::finish() {
    const Api& gl = *program_.gl_;
    GLint succeeded = GL_FALSE;
    gl.GetProgramiv(program_.name(), GL_LINK_STATUS, &succeeded);
    if (succeeded) {
        deleteShaders();
        return std::move(program_);
    }
    for (const GLuint shader : shaders_) {
        gl.GetShaderiv(shader, GL_COMPILE_STATUS, &succeeded);
        if (!succeeded) throw Failure(label_ + " did not compile: " + infoLog(gl.GetShaderInfoLog, shader));
    }
    throw Failure(label_ + " did not link: " + infoLog(gl.GetProgramInfoLog, program_.name()));
}

Program::Program(const Api& gl, std::string_view label, Source vertex, Source fragment)
    : Program(StartedProgram(gl, label, vertex, fragment).finish()) {}

Program::~Program() {
    if (name_ != 0 && !gl_->abandoned()) gl_->DeleteProgram(name_);
}

Program::Program(Program&& other) noexcept : gl_(other.gl_), name_(std::exchange(other.name_, 0)) {}

Program& Program::operator=(Program&& other) noexcept {
    std::swap(gl_, other.gl_);
    std::swap(name_, other.name_);
    return *this;
}

void Program::bindSampler(const char* uniform, int unit) const {
    use();
    gl_->Uniform1i(location(uniform), unit);
}

void Program::bindBlock(const char* block, GLuint binding) const {
    const GLuint index = gl_->GetUniformBlockIndex(name_, block);
    if (index != GL_INVALID_INDEX) gl_->UniformBlockBinding(name_, index, binding);
}

}  // namespace scrim::gl
