#include "render/gpu_model.hpp"

#include <algorithm>
#include <glm/matrix.hpp>

namespace scrim::render {
namespace {

enum Location : GLuint { PositionLocation, NormalLocation, TangentLocation, ColorLocation, FirstUvLocation };

/// One of surface.vert.glsl's inputs.
struct Attribute {
    GLuint location;
    GLint components;
    GLenum type;
    std::span<const std::byte> bytes;
};

std::vector<Attribute> attributesOf(const model::Primitive& primitive) {
    std::vector<Attribute> attributes;
    const auto add = [&](std::size_t location, GLint components, GLenum type, const auto& values) {
        if (values.empty()) return;
        attributes.push_back({static_cast<GLuint>(location), components, type, std::as_bytes(std::span(values))});
    };
    add(PositionLocation, 3, GL_FLOAT, primitive.positions);
    add(NormalLocation, 3, GL_FLOAT, primitive.normals);
    add(TangentLocation, 4, GL_FLOAT, primitive.tangents);
    add(ColorLocation, 4, GL_FLOAT, primitive.colors);
    for (std::size_t set = 0; set < primitive.uvs.size(); ++set)
        add(FirstUvLocation + set, 2, GL_FLOAT, primitive.uvs[set]);
    for (std::size_t set = 0; set < primitive.jointSets.size(); ++set) {
        add(8 + 2 * set, 4, GL_UNSIGNED_SHORT, primitive.jointSets[set].joints);
        add(9 + 2 * set, 4, GL_FLOAT, primitive.jointSets[set].weights);
    }
    return attributes;
}

/// Each target's positions and then its normals. Most targets of a face leave most of its parts alone, and take no
/// room.
std::vector<glm::vec4> morphOffsetsOf(const model::Primitive& primitive) {
    std::vector<glm::vec4> texels;
    for (const model::MorphTarget& target : primitive.morphTargets) {
        for (const glm::vec3& offset : target.positions) texels.emplace_back(offset, 0);
        for (const glm::vec3& offset : target.normals) texels.emplace_back(offset, 0);
    }
    return texels;
}

// Each array has a buffer of its own. Mesa takes short arrays in one buffer for an interleaved layout, and its software
// rasteriser then compiles every program again for each count of vertices.
GpuPrimitive uploadPrimitive(const gl::Api& gl, const model::Primitive& primitive) {
    GpuPrimitive result{.vertexArray = gl::VertexArray(gl)};
    const auto upload = [&](GLenum target, std::span<const std::byte> bytes) {
        gl.BindBuffer(target, result.buffers.emplace_back(gl).name());
        gl.BufferData(target, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_STATIC_DRAW);
    };
    const auto point = [&](GLuint location, const Attribute& at) {
        gl.EnableVertexAttribArray(location);
        if (at.type == GL_FLOAT) {
            gl.VertexAttribPointer(location, at.components, at.type, GL_FALSE, 0, nullptr);
        } else {
            gl.VertexAttribIPointer(location, at.components, at.type, 0, nullptr);
        }
    };
    gl.BindVertexArray(result.vertexArray.name());
    upload(GL_ELEMENT_ARRAY_BUFFER, std::as_bytes(std::span(primitive.indices)));
    for (const Attribute& attribute : attributesOf(primitive)) {
        upload(GL_ARRAY_BUFFER, attribute.bytes);
        point(attribute.location, attribute);
        if (attribute.location != PositionLocation) continue;
        // A general program takes these in any case, and NVIDIA's driver compiles it again for each that has no array.
        for (const GLuint standIn : {ColorLocation, FirstUvLocation}) point(standIn, attribute);
    }
    gl.BindVertexArray(0);
    result.morphOffsets.upload(gl, morphOffsetsOf(primitive), GL_STATIC_DRAW);
    return result;
}

GpuInstances uploadInstances(const gl::Api& gl, const std::vector<glm::mat4>& matrices) {
    GpuInstances result;
    std::vector<glm::vec4> texels;
    for (const bool mirrored : {false, true}) {
        for (const glm::mat4& matrix : matrices) {
            if ((glm::determinant(glm::mat3(matrix)) < 0) != mirrored) continue;
            appendRows(texels, matrix);
            ++result.counts[mirrored];
        }
    }
    result.matrices.upload(gl, texels, GL_STATIC_DRAW);
    return result;
}

/// Throws if the driver ran out of memory, so that an empty upload is neither drawn nor kept.
template <class Uploaded>
Uploaded ifItFitted(const gl::Api& gl, Uploaded uploaded) {
    if (gl.GetError() == GL_OUT_OF_MEMORY) throwDriverFailure("The graphics driver has no memory left for a model.");
    return uploaded;
}

std::vector<bool> animatableNodesOf(const model::Model& model) {
    std::vector<bool> animatable(model.nodes.size());
    for (const model::Clip& clip : model.clips) {
        for (const model::Channel& channel : clip.channels) {
            if (!model::isOfLight(channel.property)) animatable[channel.target] = true;
        }
    }
    for (std::size_t node = 0; node < model.nodes.size(); ++node) {
        const int parent = model.nodes[node].parent;
        if (parent != model::none && animatable[parent]) animatable[node] = true;
    }
    return animatable;
}

Features featuresOf(const model::Model& model, const model::Part& part) {
    const model::Primitive& primitive = model.primitiveOf(part);
    const model::Material& material = model.materialOf(part);
    const bool skinned = part.skin != model::none;
    const bool lit =
        !material.unlit && (primitive.topology == model::Topology::Triangles || !primitive.normals.empty());

    Features features = 0;
    if (skinned) features |= feature::skinned;
    if (skinned && primitive.jointSets.size() > 1) features |= feature::eightWeights;
    if (!skinned && !model.nodes[part.node].instances.empty()) features |= feature::instanced;
    if (!primitive.normals.empty()) features |= feature::normals;
    if (!primitive.normals.empty() && !primitive.tangents.empty() && material.normalTexture) {
        features |= feature::tangents;
    }
    if (!primitive.colors.empty()) features |= feature::colors;
    if (lit) features |= feature::lit;
    if (material.alphaMode == model::AlphaMode::Blend) features |= feature::blended;
    if (material.transmissive) features |= feature::blended | feature::transmissive;

    const auto maps = mapsOf(material);
    for (int map = 0; map < (lit ? MapCount : BaseMap + 1); ++map) {
        if (*maps[map]) features |= static_cast<Features>(maps[map]->uvSet + 1) << feature::mapShift(map);
    }
    return features;
}

/// For ImageUse::cutoff.
float textureCutoffOf(const model::Material& material) {
    const bool cuts = material.alphaMode == model::AlphaMode::Mask && material.alphaCutoff > 0 &&
                      material.alphaCutoff <= material.baseColor.a;
    if (!cuts || material.baseColorTexture.sampler.mipmaps == model::Mipmaps::None) return 0;
    return 255 * (material.alphaCutoff / material.baseColor.a);
}

GLint wrapMode(model::Wrap wrap) {
    if (wrap == model::Wrap::Repeat) return GL_REPEAT;
    return wrap == model::Wrap::ClampToEdge ? GL_CLAMP_TO_EDGE : GL_MIRRORED_REPEAT;
}

GLint minifyMode(const model::Sampler& sampler) {
    const bool linear = sampler.minify == model::Filter::Linear;
    if (sampler.mipmaps == model::Mipmaps::None) return linear ? GL_LINEAR : GL_NEAREST;
    if (sampler.mipmaps == model::Mipmaps::Nearest)
        return linear ? GL_LINEAR_MIPMAP_NEAREST : GL_NEAREST_MIPMAP_NEAREST;
    return linear ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_LINEAR;
}

}  // namespace

std::array<const model::Texture*, MapCount> mapsOf(const model::Material& material) {
    return {&material.baseColorTexture, &material.metallicRoughnessTexture, &material.normalTexture,
            &material.occlusionTexture, &material.emissiveTexture};
}

void appendRows(std::vector<glm::vec4>& texels, const glm::mat4& matrix) {
    const glm::mat4 rows = glm::transpose(matrix);
    texels.insert(texels.end(), {rows[0], rows[1], rows[2]});
}

GpuModels::GpuModels(const gl::Api& gl, bool software) : gl_(gl), software_(software) {
    if (software || !gl.EXT_texture_filter_anisotropic) return;
    gl.GetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &anisotropy_);
    anisotropy_ = std::min(anisotropy_, 8.0F);
}

const GpuPart& GpuModels::part(const std::shared_ptr<const model::Model>& model, std::size_t index) {
    Copy& copy = copies_[model.get()];
    if (copy.parts.empty()) {
        copy.source = model;
        copy.animatableNodes = animatableNodesOf(*model);
        copy.parts.resize(model->parts.size());
    }
    GpuPart& part = copy.parts[index];
    if (!part.primitive) part = upload(copy, *model, model->parts[index]);
    return part;
}

void GpuModels::dropUnused() {
    const auto gone = [](const auto& entry) { return entry.second.source.expired(); };
    std::erase_if(copies_, gone);
    std::erase_if(images_, gone);
}

GpuPart GpuModels::upload(Copy& copy, const model::Model& model, const model::Part& part) {
    GpuPart result{.features = featuresOf(model, part),
                   .animatable = part.skin != model::none || copy.animatableNodes[part.node],
                   .serial = ++lastSerial_};

    GpuPrimitive& primitive = copy.primitives[{part.mesh, part.primitive}];
    if (!primitive.vertexArray) primitive = ifItFitted(gl_, uploadPrimitive(gl_, model.primitiveOf(part)));
    result.primitive = &primitive;

    if (result.features & feature::instanced) {
        GpuInstances& instances = copy.instances[part.node];
        if (instances.counts == std::array{0, 0}) {
            instances = ifItFitted(gl_, uploadInstances(gl_, model.nodes[part.node].instances));
        }
        result.instances = &instances;
    }

    const auto maps = mapsOf(model.materialOf(part));
    for (int map = 0; map < MapCount; ++map) {
        if (!(result.features & feature::mapBits(map))) continue;
        const ImageUse use{.srgb = map == BaseMap || map == EmissiveMap,
                           .cutoff = map == BaseMap ? textureCutoffOf(model.materialOf(part)) : 0};
        result.material.textures[map] = textureFor(model.images[maps[map]->image], use);
        result.material.samplers[map] = samplerFor(maps[map]->sampler);
    }
    return result;
}

GLuint GpuModels::textureFor(const model::SharedImage& image, ImageUse use) {
    ImageCopy& copy = images_[{image.get(), use}];
    if (!copy.texture) copy = {image, ifItFitted(gl_, uploadImage(gl_, *image, use, software_))};
    return copy.texture.name();
}

GLuint GpuModels::samplerFor(const model::Sampler& sampler) {
    for (const auto& [known, object] : samplers_) {
        if (known == sampler) return object.name();
    }
    const GLuint name = samplers_.emplace_back(sampler, gl::Sampler(gl_)).second.name();
    const bool smooth = sampler.magnify == model::Filter::Linear;
    gl_.SamplerParameteri(name, GL_TEXTURE_WRAP_S, wrapMode(sampler.wrapU));
    gl_.SamplerParameteri(name, GL_TEXTURE_WRAP_T, wrapMode(sampler.wrapV));
    gl_.SamplerParameteri(name, GL_TEXTURE_MAG_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
    gl_.SamplerParameteri(name, GL_TEXTURE_MIN_FILTER, minifyMode(sampler));
    // Drivers take anisotropy as leave to filter, which pixel art does not want.
    if (anisotropy_ > 1 && smooth && minifyMode(sampler) == GL_LINEAR_MIPMAP_LINEAR) {
        gl_.SamplerParameterf(name, GL_TEXTURE_MAX_ANISOTROPY_EXT, anisotropy_);
    }
    return name;
}

}  // namespace scrim::render
