#pragma once

#include <vector>

#include "render/far_light.hpp"
#include "render/light_grid.hpp"
#include "render/local_shadows.hpp"
#include "render/quality.hpp"

namespace scrim::render {

/// Gives shaders/scene/local_light.glsl a frame's point and spot lights.
class LocalLights {
public:
    /// Draws their shadows, and uploads and binds all that the shader reads. Returns the features that they call for,
    /// which do not change with the view. With no light it does nothing. `scale` is the look's.
    Features prepare(Device& device, const DrawList& list, const Camera& camera, float scale, const Budget& budget);

private:
    LightGrid grid_;
    FarLight farLight_;
    LocalShadows shadows_;
    std::vector<glm::vec4> texels_;
    BufferTexture lightData_;
    BufferTexture cells_;
    gl::Buffer block_;
};

}  // namespace scrim::render
