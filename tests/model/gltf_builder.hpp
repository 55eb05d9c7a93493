// Small glTF files, written in the test that needs them.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace scrim::test {

template <class Number>
std::string bytesOf(const std::vector<Number>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

/// What takes the place of a `$` in fill().
struct Filling {
    Filling(const char* words) : text(words) {}
    Filling(std::string words) : text(std::move(words)) {}
    Filling(int number) : text(std::to_string(number)) {}
    Filling(std::size_t number) : text(std::to_string(number)) {}

    std::string text;
};

/// JSON with each `$` replaced in turn, and `'` standing for `"`: fill("{'mesh':$}", {3}).
std::string fill(std::string_view pattern, const std::vector<Filling>& fillings = {});

/// `count` items joined by commas, with `$` standing for each one's index plus `first`.
std::string repeated(std::string_view pattern, int count, int first = 0);

std::string base64(std::string_view bytes);

/// A GLB of these chunks; it has no binary one if `binary` is empty.
std::string packGlb(std::string json, std::string binary);

/// Every piece of JSON given to it passes through fill(). `more` is further members, each after a comma.
class GltfBuilder {
public:
    /// Appends to a top-level list, and returns the item's index.
    int add(const std::string& list, std::string_view item, const std::vector<Filling>& fillings = {});
    void set(const std::string& key, std::string_view value, const std::vector<Filling>& fillings = {});

    /// Appends to buffer 0, and returns the offset.
    std::size_t store(std::string_view bytes);
    int view(std::string_view bytes, const std::string& more = {});

    /// `type` is "SCALAR", "VEC3" and so on.
    int accessor(std::string_view bytes, int componentType, const std::string& type, const std::string& more = {});
    int floats(const std::string& type, const std::vector<float>& numbers) {
        return accessor(bytesOf(numbers), 5126, type);
    }
    int shorts(const std::string& type, const std::vector<std::uint16_t>& numbers, const std::string& more = {}) {
        return accessor(bytesOf(numbers), 5123, type, more);
    }

    /// An image in the buffer, and a texture of it, whose index is returned.
    int texture(std::string_view imageFile);

    /// A mesh of one primitive, on a node of its own, whose index is returned.
    int shape(const std::string& primitive, const std::string& moreOfNode = {});
    /// A shape with the corners (0, 0, 0), (1, 0, 0) and (0, 1, 0).
    int triangle(const std::string& moreAttributes = {}, const std::string& moreOfPrimitive = {},
                 const std::string& moreOfNode = {});
    /// A triangle with TEXCOORD_0 and this material.
    int triangleOf(const std::string& material);

    /// Adds a clip of one channel.
    void animate(int node, const char* path, const char* interpolation, const std::vector<float>& times,
                 const std::string& type, const std::vector<float>& values);

    /// Adds a clip of one KHR_animation_pointer channel. `values` is an accessor.
    void animatePointer(const std::string& pointer, const std::vector<float>& times, int values);

    const std::string& binary() const { return binary_; }
    std::string glb() const;
    /// With buffer 0 at `uri`, or in a data URI.
    std::string gltf(const std::string& uri = {}) const;

private:
    std::string json(const std::string& uri) const;

    std::map<std::string, std::vector<std::string>> lists_;
    std::map<std::string, std::string> members_{{"asset", R"({"version":"2.0"})"}};
    std::string binary_;
};

}  // namespace scrim::test
