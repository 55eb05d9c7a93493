#pragma once

#include <utility>

#include "gl/api.hpp"

namespace scrim::gl {

/// Owns one GL object of a kind that glGen* makes and glDelete* frees.
template <auto generate, auto destroy>
class Object {
public:
    Object() = default;
    explicit Object(const Api& gl) : gl_(&gl) { (gl.*generate)(1, &name_); }
    ~Object() {
        if (name_ != 0 && !gl_->abandoned()) (gl_->*destroy)(1, &name_);
    }
    Object(Object&& other) noexcept : gl_(other.gl_), name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(gl_, other.gl_);
        std::swap(name_, other.name_);
        return *this;
    }

    GLuint name() const { return name_; }
    explicit operator bool() const { return name_ != 0; }

private:
    const Api* gl_ = nullptr;
    GLuint name_ = 0;
};

using Buffer = Object<&Api::GenBuffers, &Api::DeleteBuffers>;
using Framebuffer = Object<&Api::GenFramebuffers, &Api::DeleteFramebuffers>;
using Query = Object<&Api::GenQueries, &Api::DeleteQueries>;
using Renderbuffer = Object<&Api::GenRenderbuffers, &Api::DeleteRenderbuffers>;
using Sampler = Object<&Api::GenSamplers, &Api::DeleteSamplers>;
using Texture = Object<&Api::GenTextures, &Api::DeleteTextures>;
using VertexArray = Object<&Api::GenVertexArrays, &Api::DeleteVertexArrays>;

}  // namespace scrim::gl
