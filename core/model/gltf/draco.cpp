#include <draco/compression/decode.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>

#include <cstring>
#include <optional>
#include <stdexcept>

#include "model/gltf/compression.hpp"

namespace scrim::model::gltf {
namespace {

/// Whether the two counts that open the stream's connectivity are within `most`. Draco allocates by them unchecked.
bool dracoCountsWithin(std::string_view bytes, std::uint64_t most) {
    constexpr std::size_t headerBytes = 11;
    if (bytes.size() < headerBytes || !bytes.starts_with("DRACO")) return false;
    const auto byteAt = [&](std::size_t offset) { return static_cast<std::uint8_t>(bytes[offset]); };
    // glTF's extension is defined on version 2.2 of the stream.
    if (byteAt(5) != 2 || byteAt(6) < 2 || byteAt(7) != draco::TRIANGULAR_MESH) return false;

    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data() + headerBytes, bytes.size() - headerBytes, DRACO_BITSTREAM_VERSION(2, 2));
    if ((byteAt(10) << 8 & METADATA_FLAG_MASK) != 0) {
        draco::GeometryMetadata metadata;
        if (!draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata)) return false;
    }
    std::uint8_t traversal = 0;
    if (byteAt(8) == draco::MESH_EDGEBREAKER_ENCODING && !buffer.Decode(&traversal)) return false;
    std::uint32_t first = 0;
    std::uint32_t second = 0;
    return draco::DecodeVarint(&first, &buffer) && draco::DecodeVarint(&second, &buffer) && first <= most &&
           second <= most;
}

std::optional<Component> componentOf(draco::DataType type) {
    switch (type) {
        case draco::DT_INT8:
            return Component::Byte;
        case draco::DT_UINT8:
            return Component::UnsignedByte;
        case draco::DT_INT16:
            return Component::Short;
        case draco::DT_UINT16:
            return Component::UnsignedShort;
        case draco::DT_INT32:
        case draco::DT_UINT32:
            return Component::UnsignedInt;
        case draco::DT_FLOAT32:
            return Component::Float;
        default:
            return std::nullopt;
    }
}

std::optional<DecodedArray> unpackAttribute(const draco::PointAttribute& attribute, std::uint32_t points) {
    const std::optional<Component> component = componentOf(attribute.data_type());
    if (!component || attribute.num_components() > 4 || attribute.buffer() == nullptr) return std::nullopt;
    if (!attribute.is_mapping_identity() && attribute.indices_map_size() < points) return std::nullopt;
    const std::size_t size = std::size_t{attribute.num_components()} * draco::DataTypeLength(attribute.data_type());
    DecodedArray array{std::string(size * points, '\0'), points, *component, attribute.num_components()};
    for (std::uint32_t point = 0; point < points; ++point) {
        const std::size_t offset = attribute.GetBytePos(attribute.mapped_index(draco::PointIndex(point)));
        if (offset + size > attribute.buffer()->data_size()) return std::nullopt;
        std::memcpy(array.bytes.data() + point * size, attribute.buffer()->data() + offset, size);
    }
    return array;
}

std::unique_ptr<draco::Mesh> runDraco(std::string_view bytes) {
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    try {
        auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
        return decoded.ok() ? std::move(decoded).value() : nullptr;
    } catch (const std::length_error&) {
        return nullptr;
    }
}

}  // namespace

DracoMesh decodeDraco(std::string_view bytes, std::size_t declared, const Context& context, const std::string& path) {
    // Encoders split and merge some vertices after the accessors are written, hence the slack.
    const std::unique_ptr<draco::Mesh> mesh = dracoCountsWithin(bytes, 2 * declared + 64) ? runDraco(bytes) : nullptr;
    if (!mesh) context.invalid(path, "Its Draco data is damaged.");

    DracoMesh result;
    constexpr std::size_t faceBytes = 3 * sizeof(std::uint32_t);
    result.indices = {std::string(mesh->num_faces() * faceBytes, '\0'), mesh->num_faces() * std::size_t{3},
                      Component::UnsignedInt, 1};
    for (std::uint32_t index = 0; index < mesh->num_faces(); ++index) {
        const draco::Mesh::Face& face = mesh->face(draco::FaceIndex(index));
        const std::uint32_t corners[] = {face[0].value(), face[1].value(), face[2].value()};
        std::memcpy(result.indices.bytes.data() + index * faceBytes, corners, faceBytes);
    }
    for (int index = 0; index < mesh->num_attributes(); ++index) {
        const draco::PointAttribute& attribute = *mesh->attribute(index);
        if (std::optional<DecodedArray> array = unpackAttribute(attribute, mesh->num_points())) {
            result.attributes[static_cast<int>(attribute.unique_id())] = std::move(*array);
        }
    }
    return result;
}

}  // namespace scrim::model::gltf
