// The GPU's copies of models, made part by part as they are first drawn.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "model/model.hpp"
#include "render/driver.hpp"
#include "render/gpu_image.hpp"
#include "render/surface_programs.hpp"

namespace scrim::render {

struct GpuPrimitive {
    std::vector<gl::Buffer> buffers;  ///< The indices, and then each attribute's array.
    gl::VertexArray vertexArray;
    BufferTexture morphOffsets;
};

/// A node's instances: first those that keep their winding, then those that mirror.
struct GpuInstances {
    BufferTexture matrices;
    std::array<int, 2> counts{};
};

struct GpuMaterial {
    std::array<GLuint, MapCount> textures{};
    std::array<GLuint, MapCount> samplers{};
};

struct GpuPart {
    const GpuPrimitive* primitive = nullptr;
    const GpuInstances* instances = nullptr;
    GpuMaterial material;
    Features features = 0;
    bool animatable = false;   ///< Whether any clip can move it.
    std::uint64_t serial = 0;  ///< Never used for another part, as an address could be.
};

std::array<const model::Texture*, MapCount> mapsOf(const model::Material& material);

/// Appends the three rows of an affine matrix, as the vertex shader reads them.
void appendRows(std::vector<glm::vec4>& texels, const glm::mat4& matrix);

class GpuModels {
public:
    /// Anisotropic filtering is left off on a `software` rasteriser.
    GpuModels(const gl::Api& gl, bool software);

    /// Valid until the model has gone and dropUnused() is called.
    const GpuPart& part(const std::shared_ptr<const model::Model>& model, std::size_t index);
    /// Call it before each frame's part(), since a new model may have the address of one that has gone.
    void dropUnused();
    std::size_t size() const { return copies_.size(); }
    std::size_t textureCount() const { return images_.size(); }

private:
    struct Copy {
        std::weak_ptr<const model::Model> source;
        std::vector<GpuPart> parts;
        std::vector<bool> animatableNodes;
        std::map<std::pair<int, int>, GpuPrimitive> primitives;  ///< By mesh and primitive.
        std::map<int, GpuInstances> instances;                   ///< By node.
    };

    /// Models share these as they share their images.
    struct ImageCopy {
        std::weak_ptr<const model::Image> source;
        gl::Texture texture;
    };

    GpuPart upload(Copy& copy, const model::Model& model, const model::Part& part);
    GLuint textureFor(const model::SharedImage& image, ImageUse use);
    GLuint samplerFor(const model::Sampler& sampler);

    const gl::Api& gl_;
    bool software_;
    float anisotropy_ = 1;
    std::uint64_t lastSerial_ = 0;
    std::unordered_map<const model::Model*, Copy> copies_;
    std::map<std::pair<const model::Image*, ImageUse>, ImageCopy> images_;
    std::vector<std::pair<model::Sampler, gl::Sampler>> samplers_;
};

}  // namespace scrim::render
