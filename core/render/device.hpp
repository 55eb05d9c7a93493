#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <map>
#include <string>

#include "render/camera.hpp"
#include "render/gpu_model.hpp"
#include "render/renderer.hpp"

namespace scrim::render {

/// A Renderer's insides.
struct Device {
    Device(Renderer::Loader loader, Log problemLog);

    Renderer::Loader loadGl;
    Log log;
    gl::Api gl;
    std::string name;
    bool software;
    GpuModels models;
    Compiler compiler;
    SurfacePrograms surfacePrograms;
    std::map<std::string, gl::Program> effects;  ///< By label and defines.
    gl::VertexArray noAttributes;
};

/// Sets the comparison, the clear value and the range of clip z: as Camera has them, or as OpenGL does by default.
void setDepthReversed(const gl::Api& gl, bool reversed);

/// Sets the state that every pass starts from and goes back to, whatever others have done with the context, and
/// binds the default framebuffer on leaving. That state: no test, blending or culling is on, every write mask is,
/// depth is reversed, and blending, once enabled, takes premultiplied colour.
class DrawingScope {
public:
    explicit DrawingScope(const gl::Api& gl);
    ~DrawingScope();
    DrawingScope(const DrawingScope&) = delete;
    DrawingScope& operator=(const DrawingScope&) = delete;

private:
    const gl::Api& gl_;
};

/// One use of a program that draws no model: make it, set its inputs, draw.
class Effect {
public:
    /// Compiles it on first use. A label always comes with the same source. With no vertex source, it covers its
    /// target.
    Effect(Device& device, std::string_view label, std::string_view defines, gl::Program::Source fragment,
           std::string_view vertex = {});

    Effect& set(const char* uniform, int value);
    Effect& set(const char* uniform, float value);
    Effect& set(const char* uniform, glm::vec2 value);
    Effect& set(const char* uniform, glm::vec3 value);
    Effect& set(const char* uniform, const glm::mat3& value);
    Effect& set(const char* uniform, const glm::mat4& value);
    Effect& sample(const char* uniform, const gl::Target& source);
    /// The inputs of distance.glsl.
    Effect& sampleDepth(const gl::Target& depth, const Camera& camera);

    /// Over the framebuffer that is bound.
    void draw() const;
    void drawTo(const gl::Target& target) const;

private:
    template <class Function, class... Values>
    Effect& setWith(Function function, const char* uniform, Values... values) {
        if (program_) function(program_->location(uniform), values...);
        return *this;
    }

    const Device& device_;
    const gl::Program* program_ = nullptr;  ///< Null in a rehearsal.
    int nextUnit_ = 0;
};

}  // namespace scrim::render
