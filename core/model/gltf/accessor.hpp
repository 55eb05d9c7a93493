#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "model/gltf/compression.hpp"
#include "model/gltf/source.hpp"

namespace scrim::model::gltf {

/// What an accessor is read as.
struct Usage {
    std::string_view name;      ///< For messages: "POSITION".
    bool fractions = false;     ///< Integers are normalised even where the file forgets to say so.
    bool mayLackAlpha = false;  ///< Three components will do for four; the fourth is then 1.
    bool essential = false;     ///< A number that is not finite is an error, where otherwise it becomes 0.
};

/// The one way to a file's numbers, whether they are interleaved, quantised, sparse or compressed.
/// Constructing one checks its whole range.
class Accessor {
public:
    /// `decoded` takes the place of its buffer view, and must outlive it.
    Accessor(Source& source, int index, const DecodedArray* decoded = nullptr);
    /// For the indices of a Draco primitive, which need have no accessor.
    Accessor(Source& source, const DecodedArray& decoded);

    std::size_t count() const { return elements_.count; }

    /// Element is float, or a glm vector or matrix of floats. With `picks`, which ascend and are less than count(),
    /// only those elements are read.
    template <class Element>
    std::vector<Element> read(const Usage& usage, std::span<const std::uint32_t> picks = {}) const {
        constexpr int components = static_cast<int>(sizeof(Element) / floatBytes);
        requireComponents(usage, components);
        std::vector<Element> result(picks.empty() ? count() : picks.size());
        readFloats(usage, picks, components, reinterpret_cast<float*>(result.data()));
        return result;
    }

    std::vector<std::uint32_t> readIndices() const;

    [[noreturn]] void invalid(std::string message) const;

    /// A checked run of elements.
    struct Elements {
        const char* data = nullptr;  ///< Null: all are zero.
        std::size_t count = 0;
        std::size_t stride = 0;
        Component component = Component::Float;
        int components = 1;
    };

private:
    static constexpr std::size_t floatBytes = sizeof(float);

    Elements locate(int view, std::size_t offset, Elements shape, bool strided) const;
    void requireComponents(const Usage& usage, int components) const;
    void readFloats(const Usage& usage, std::span<const std::uint32_t> picks, int components, float* result) const;
    template <class Number>
    void gather(std::span<const std::uint32_t> picks, int components, Number* result) const;

    Source& source_;
    int index_ = none;
    bool normalized_ = false;
    Elements elements_;
    Elements sparseIndices_;
    Elements sparseValues_;
};

}  // namespace scrim::model::gltf
