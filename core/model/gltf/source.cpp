#include "model/gltf/source.hpp"

#include <fmt/core.h>

#include <set>

#include "io/file.hpp"
#include "model/gltf/compression.hpp"
#include "model/gltf/container.hpp"
#include "model/gltf/uri.hpp"
#include "model/limits.hpp"

namespace scrim::model::gltf {
namespace {

const tinygltf::Value nullValue;

}  // namespace

Source::Source(std::string_view bytes, Context& context) : context_(context) {
    const Container container = openContainer(bytes, context);
    binaryChunk_ = container.binary;
    CheckedJson checked = checkJson(container.json, context);
    buffers_ = std::move(checked.buffers);
    images_ = std::move(checked.images);
    lights_ = std::move(checked.lights);
    bufferBytes_.resize(buffers_.size());
    listFiles(bytes.size());
    context.progress(1, 2);
    parse(checked.text);
}

void Source::parse(const std::string& json) {
    std::string error;
    std::string warning;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&file_, &error, &warning, json.data(),
                                                  static_cast<unsigned>(json.size()), {})) {
        // Its last line is the cause: the earlier ones are about things that it went on from.
        error.erase(error.find_last_not_of(".\n") + 1);
        context_.invalid({}, printable(error.substr(error.rfind('\n') + 1)) + ".");
    }
    file_.bufferViews.pop_back();
    for (tinygltf::Accessor& accessor : file_.accessors) {
        if (accessor.bufferView == static_cast<int>(file_.bufferViews.size())) accessor.bufferView = none;
    }
    // A bare library of meshes would otherwise show nothing.
    if (file_.nodes.empty()) {
        file_.nodes.resize(file_.meshes.size());
        for (std::size_t mesh = 0; mesh < file_.meshes.size(); ++mesh) file_.nodes[mesh].mesh = static_cast<int>(mesh);
    }
}

void Source::listFiles(std::uint64_t ownBytes) {
    std::set<std::filesystem::path> seen;
    std::uint64_t total = ownBytes;
    for (const std::vector<Resource>* resources : {&buffers_, &images_}) {
        for (const Resource& resource : *resources) {
            if (!resource.uri || isDataUri(*resource.uri)) continue;
            const std::optional<std::filesystem::path> path = resolveUri(*resource.uri, context_.file().parent_path());
            if (!path || !seen.insert(*path).second) continue;
            context_.dependencies.push_back(*path);
            total += io::stampOf(*path).value_or(io::FileStamp{}).size;
            context_.limitBytes(total, limits::fileBytes, "files in one model");
        }
    }
}

std::string_view Source::fetch(const Resource& resource, const std::string& path) {
    const std::string& uri = *resource.uri;
    if (isDataUri(uri)) {
        std::optional<std::string> bytes = decodeDataUri(uri);
        if (!bytes) context_.invalid(path, "Its data URI is not valid base64.");
        return dataUris_.try_emplace(&resource, std::move(*bytes)).first->second;
    }
    const std::optional<std::filesystem::path> file = resolveUri(uri, context_.file().parent_path());
    if (!file) {
        context_.fail("model-remote-uri", path,
                      fmt::format("\"{}\" is not a local file, and Scrim fetches nothing.", printable(uri)));
    }
    if (const auto known = files_.find(*file); known != files_.end()) return known->second;
    try {
        return files_.emplace(*file, io::readFile(*file, limits::fileBytes)).first->second;
    } catch (const Error& error) {
        const Problem& cause = error.problems().front();
        context_.fail(cause.code.c_str(), path, fmt::format("\"{}\": {}", printable(uri), cause.message));
    }
}

std::string_view Source::bufferRange(int buffer, std::size_t offset, std::size_t length, int view) {
    const Resource& resource = buffers_[buffer];
    if (offset + length > resource.byteLength) {
        context_.invalid(itemPath("bufferViews", view), fmt::format("It ends at byte {}, but buffer {} has {} bytes.",
                                                                    offset + length, buffer, resource.byteLength));
    }
    std::optional<std::string_view>& bytes = bufferBytes_[buffer];
    if (!bytes) {
        const std::string path = itemPath("buffers", buffer);
        if (!resource.uri && (buffer != 0 || !binaryChunk_)) context_.invalid(path, "It has no uri and no GLB chunk.");
        const std::string_view found = resource.uri ? fetch(resource, path) : *binaryChunk_;
        if (found.size() < resource.byteLength) {
            const bool named = resource.uri && !isDataUri(*resource.uri);
            context_.invalid(path, fmt::format("{} is incomplete: it has {} of its {} bytes.",
                                               named ? '"' + printable(*resource.uri) + '"' : "The buffer",
                                               found.size(), resource.byteLength));
        }
        bytes = found;
    }
    return bytes->substr(offset, length);
}

std::string_view Source::view(int index) {
    const tinygltf::BufferView& view = file_.bufferViews[index];
    const tinygltf::Value& meshopt = extension(view.extensions, "EXT_meshopt_compression");
    if (!meshopt.IsObject()) return bufferRange(view.buffer, view.byteOffset, view.byteLength, index);

    if (const auto known = decompressedViews_.find(index); known != decompressedViews_.end()) return known->second;
    const auto number = [&](const char* key) { return integerOr(member(meshopt, key), 0); };
    const MeshoptView packed{.bytes = bufferRange(number("buffer"), number("byteOffset"), number("byteLength"), index),
                             .count = static_cast<std::size_t>(number("count")),
                             .stride = static_cast<std::size_t>(number("byteStride")),
                             .mode = textOf(member(meshopt, "mode")),
                             .filter = textOf(member(meshopt, "filter"))};
    return decompressedViews_[index] = decodeMeshopt(packed, context_, itemPath("bufferViews", index));
}

std::string_view Source::imageBytes(int index) {
    const Resource& image = images_[index];
    if (image.bufferView != none) return view(image.bufferView);
    if (!image.uri) context_.invalid(itemPath("images", index), "It has neither a uri nor a bufferView.");
    return fetch(image, itemPath("images", index));
}

const tinygltf::Value& extension(const tinygltf::ExtensionMap& extensions, const char* name) {
    if (extensions.empty()) return nullValue;
    const auto found = extensions.find(name);
    return found == extensions.end() ? nullValue : found->second;
}

const tinygltf::Value& member(const tinygltf::Value& object, const char* key) {
    return object.IsObject() ? object.Get(key) : nullValue;
}

int integerOr(const tinygltf::Value& value, int otherwise) {
    return value.IsInt() ? value.GetNumberAsInt() : otherwise;
}

float numberOr(const tinygltf::Value& value, float otherwise) {
    return value.IsNumber() ? static_cast<float>(value.GetNumberAsDouble()) : otherwise;
}

std::optional<bool> flagOf(const tinygltf::Value& value) {
    return value.IsBool() ? std::optional(value.Get<bool>()) : std::nullopt;
}

std::string_view textOf(const tinygltf::Value& value) {
    return value.IsString() ? std::string_view(value.Get<std::string>()) : std::string_view();
}

}  // namespace scrim::model::gltf
