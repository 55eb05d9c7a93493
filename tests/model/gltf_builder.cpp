#include "model/gltf_builder.hpp"

#include <algorithm>

namespace scrim::test {

std::string fill(std::string_view pattern, const std::vector<Filling>& fillings) {
    std::string text;
    std::size_t next = 0;
    for (const char letter : pattern) {
        if (letter == '$') {
            text += fillings.at(next++).text;
        } else {
            text += letter;
        }
    }
    std::replace(text.begin(), text.end(), '\'', '"');
    return text;
}

std::string repeated(std::string_view pattern, int count, int first) {
    std::string text;
    for (int index = 0; index < count; ++index) text += (index == 0 ? "" : ",") + fill(pattern, {index + first});
    return text;
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        unsigned bits = 0;
        for (std::size_t byte = 0; byte < 3; ++byte) {
            bits = bits << 8 | (byte < group.size() ? static_cast<std::uint8_t>(group[byte]) : 0);
        }
        for (std::size_t digit = 0; digit < 4; ++digit) {
            text += digit <= group.size() ? digits[bits >> (18 - 6 * digit) & 63] : '=';
        }
    }
    return text;
}

std::string packGlb(std::string json, std::string binary) {
    const auto word = [](std::size_t number) { return bytesOf<std::uint32_t>({static_cast<std::uint32_t>(number)}); };
    json.resize((json.size() + 3) / 4 * 4, ' ');
    binary.resize((binary.size() + 3) / 4 * 4);
    const std::string head =
        word(json.size()) + "JSON" + json + (binary.empty() ? "" : word(binary.size()) + std::string("BIN\0", 4));
    return "glTF" + word(2) + word(12 + head.size() + binary.size()) + head + binary;
}

int GltfBuilder::add(const std::string& list, std::string_view item, const std::vector<Filling>& fillings) {
    lists_[list].push_back(fill(item, fillings));
    return static_cast<int>(lists_[list].size()) - 1;
}

void GltfBuilder::set(const std::string& key, std::string_view value, const std::vector<Filling>& fillings) {
    members_[key] = fill(value, fillings);
}

std::size_t GltfBuilder::store(std::string_view bytes) {
    const std::size_t offset = (binary_.size() + 3) / 4 * 4;
    binary_.resize(offset);
    binary_ += bytes;
    return offset;
}

int GltfBuilder::view(std::string_view bytes, const std::string& more) {
    return add("bufferViews", "{'buffer':0,'byteOffset':$,'byteLength':$$}", {store(bytes), bytes.size(), more});
}

int GltfBuilder::accessor(std::string_view bytes, int componentType, const std::string& type, const std::string& more) {
    const std::size_t components = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : type.back() - '0';
    const std::size_t size = componentType <= 5121 ? 1 : componentType <= 5123 ? 2 : 4;
    return add("accessors", "{'bufferView':$,'componentType':$,'type':'$','count':$$}",
               {view(bytes), componentType, type, bytes.size() / size / components, more});
}

int GltfBuilder::texture(std::string_view imageFile) {
    return add("textures", "{'source':$}", {add("images", "{'bufferView':$}", {view(imageFile)})});
}

int GltfBuilder::shape(const std::string& primitive, const std::string& moreOfNode) {
    return add("nodes", "{'mesh':$$}", {add("meshes", "{'primitives':[$]}", {primitive}), moreOfNode});
}

int GltfBuilder::triangle(const std::string& moreAttributes, const std::string& moreOfPrimitive,
                          const std::string& moreOfNode) {
    const int positions = floats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0});
    return shape(fill("{'attributes':{'POSITION':$$}$}", {positions, moreAttributes, moreOfPrimitive}), moreOfNode);
}

int GltfBuilder::triangleOf(const std::string& material) {
    return triangle(fill(",'TEXCOORD_0':$", {floats("VEC2", {0, 0, 1, 0, 0, 1})}),
                    fill(",'material':$", {add("materials", "$", {material})}));
}

void GltfBuilder::animate(int node, const char* path, const char* interpolation, const std::vector<float>& times,
                          const std::string& type, const std::vector<float>& values) {
    add("animations",
        "{'samplers':[{'input':$,'output':$,'interpolation':'$'}],"
        "'channels':[{'sampler':0,'target':{'node':$,'path':'$'}}]}",
        {floats("SCALAR", times), floats(type, values), interpolation, node, path});
}

void GltfBuilder::animatePointer(const std::string& pointer, const std::vector<float>& times, int values) {
    add("animations",
        "{'samplers':[{'input':$,'output':$}],'channels':[{'sampler':0,'target':{'path':'pointer',"
        "'extensions':{'KHR_animation_pointer':{'pointer':'$'}}}}]}",
        {floats("SCALAR", times), values, pointer});
}

std::string GltfBuilder::json(const std::string& uri) const {
    auto lists = lists_;
    if (!binary_.empty()) {
        const std::string source = uri.empty() ? "" : ",'uri':'" + uri + "'";
        lists["buffers"].insert(lists["buffers"].begin(), fill("{'byteLength':$$}", {binary_.size(), source}));
    }
    std::string text;
    for (const auto& [key, value] : members_) text += fill("$'$':", {text.empty() ? "{" : ",", key}) + value;
    for (const auto& [key, items] : lists) {
        text += fill(",'$':", {key});
        for (const std::string& item : items) text += (&item == items.data() ? "[" : ",") + item;
        text += "]";
    }
    return text + "}";
}

std::string GltfBuilder::glb() const {
    return packGlb(json({}), binary_);
}

std::string GltfBuilder::gltf(const std::string& uri) const {
    return json(uri.empty() ? "data:application/octet-stream;base64," + base64(binary_) : uri);
}

}  // namespace scrim::test
