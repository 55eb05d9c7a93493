#pragma once

#include <tiny_gltf.h>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/gltf/checked_json.hpp"
#include "model/gltf/context.hpp"

namespace scrim::model::gltf {

/// A parsed file, and the bytes that it refers to. Every reference in it is in range.
class Source {
public:
    /// `bytes` must outlive it.
    Source(std::string_view bytes, Context& context);

    const tinygltf::Model& file() const { return file_; }
    Context& context() const { return context_; }
    const FileLights& lights() const { return lights_; }
    const Resource& image(int index) const { return images_[index]; }

    /// A buffer view's bytes, read and decompressed on first use.
    std::string_view view(int index);

    /// An image's file. Throws scrim::Error if it cannot be had.
    std::string_view imageBytes(int index);

private:
    void parse(const std::string& json);
    void listFiles(std::uint64_t ownBytes);
    std::string_view fetch(const Resource& resource, const std::string& path);
    std::string_view bufferRange(int buffer, std::size_t offset, std::size_t length, int view);

    Context& context_;
    tinygltf::Model file_;
    std::optional<std::string_view> binaryChunk_;
    std::vector<Resource> buffers_;
    std::vector<Resource> images_;
    FileLights lights_;
    std::vector<std::optional<std::string_view>> bufferBytes_;
    std::map<std::filesystem::path, std::string> files_;
    std::map<const Resource*, std::string> dataUris_;
    std::map<int, std::string> decompressedViews_;
};

/// These give a null value, which they also accept, for what is not there.
const tinygltf::Value& extension(const tinygltf::ExtensionMap& extensions, const char* name);
const tinygltf::Value& member(const tinygltf::Value& object, const char* key);

int integerOr(const tinygltf::Value& value, int otherwise);
float numberOr(const tinygltf::Value& value, float otherwise);
std::optional<bool> flagOf(const tinygltf::Value& value);
std::string_view textOf(const tinygltf::Value& value);

template <class Vector>
Vector vectorOr(const tinygltf::Value& list, Vector otherwise) {
    for (int index = 0; index < static_cast<int>(list.ArrayLen()); ++index) {
        otherwise[index] = numberOr(list.Get(index), 0);
    }
    return otherwise;
}

template <class Vector>
Vector vectorOr(const std::vector<double>& list, Vector otherwise) {
    for (int index = 0; index < static_cast<int>(list.size()); ++index)
        otherwise[index] = static_cast<float>(list[index]);
    return otherwise;
}

}  // namespace scrim::model::gltf
