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

Program::Program(const Api& gl, std::string_view label, Source vertex, Source fragment) : Program(gl) {
    attach(GL_VERTEX_SHADER, label, vertex);
    attach(GL_FRAGMENT_SHADER, label, fragment);
    gl.LinkProgram(name_);
    GLint linked = GL_FALSE;
    gl.GetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (!linked) throw Failure(std::string(label) + " did not link: " + infoLog(gl.GetProgramInfoLog, name_));
}

void Program::attach(GLenum stage, std::string_view label, Source source) const {
    std::string text(gl_->isEs() ? esPreamble : desktopPreamble);
    for (const std::string_view piece : source) text += piece;
    const char* start = text.c_str();

    const GLuint shader = gl_->CreateShader(stage);
    gl_->ShaderSource(shader, 1, &start, nullptr);
    gl_->CompileShader(shader);
    gl_->AttachShader(name_, shader);
    GLint compiled = GL_FALSE;
    gl_->GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    const std::string log = compiled ? std::string() : infoLog(gl_->GetShaderInfoLog, shader);
    gl_->DeleteShader(shader);  // It lives on until the program goes.
    if (!compiled) throw Failure(std::string(label) + " did not compile: " + log);
}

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
