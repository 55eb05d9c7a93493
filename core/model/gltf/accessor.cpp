#include "model/gltf/accessor.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace scrim::model::gltf {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF's numbers are copied as they are");

std::size_t bytesOf(Component component) {
    return component <= Component::UnsignedByte ? 1 : component <= Component::UnsignedShort ? 2 : 4;
}

/// The integer that stands for 1.
float unitOf(Component component) {
    constexpr float units[] = {127, 255, 32767, 65535, 1, 4294967295.0f, 1};
    return units[static_cast<int>(component) - static_cast<int>(Component::Byte)];
}

Accessor::Elements elementsOf(const DecodedArray& array) {
    return {array.bytes.data(), array.count, bytesOf(array.component) * array.components, array.component,
            array.components};
}

template <class Stored, class Number>
void copyAs(const Accessor::Elements& elements, std::span<const std::uint32_t> picks, int width, Number* result) {
    const std::size_t count = picks.empty() ? elements.count : picks.size();
    for (std::size_t index = 0; index < count; ++index, result += width) {
        const char* element = elements.data + (picks.empty() ? index : picks[index]) * elements.stride;
        for (int component = 0; component < elements.components; ++component) {
            Stored stored;  // Copied, since nothing keeps a file's numbers aligned.
            std::memcpy(&stored, element + component * sizeof stored, sizeof stored);
            result[component] = static_cast<Number>(stored);  // NOLINT(bugprone-signed-char-misuse): a number.
        }
    }
}

/// Writes each element `width` numbers after the last.
template <class Number>
void copyElements(const Accessor::Elements& elements, std::span<const std::uint32_t> picks, int width, Number* result) {
    if (elements.data == nullptr) return;
    switch (elements.component) {
        case Component::Byte:
            return copyAs<std::int8_t>(elements, picks, width, result);
        case Component::UnsignedByte:
            return copyAs<std::uint8_t>(elements, picks, width, result);
        case Component::Short:
            return copyAs<std::int16_t>(elements, picks, width, result);
        case Component::UnsignedShort:
            return copyAs<std::uint16_t>(elements, picks, width, result);
        case Component::UnsignedInt:
            return copyAs<std::uint32_t>(elements, picks, width, result);
        case Component::Float:
            return copyAs<float>(elements, picks, width, result);
    }
}

}  // namespace

Accessor::Accessor(Source& source, const DecodedArray& decoded) : source_(source), elements_(elementsOf(decoded)) {}

Accessor::Accessor(Source& source, int index, const DecodedArray* decoded) : source_(source), index_(index) {
    const tinygltf::Accessor& accessor = source.file().accessors[index];
    normalized_ = accessor.normalized;
    if (accessor.type == TINYGLTF_TYPE_MAT2 || accessor.type == TINYGLTF_TYPE_MAT3) {
        invalid("Nothing in a model is of the type MAT2 or MAT3.");
    }
    const Elements shape{.count = accessor.count,
                         .component = static_cast<Component>(accessor.componentType),
                         .components = tinygltf::GetNumComponentsInType(accessor.type)};
    if (decoded != nullptr) {
        elements_ = elementsOf(*decoded);
        return;
    }
    elements_ = accessor.bufferView == none ? shape : locate(accessor.bufferView, accessor.byteOffset, shape, true);

    const auto& sparse = accessor.sparse;
    if (!sparse.isSparse) return;
    const auto replaced = static_cast<std::size_t>(sparse.count);
    if (replaced > shape.count) invalid(fmt::format("It replaces {} of its {} elements.", replaced, shape.count));
    sparseIndices_ =
        locate(sparse.indices.bufferView, sparse.indices.byteOffset,
               {.count = replaced, .component = static_cast<Component>(sparse.indices.componentType)}, false);
    sparseValues_ = locate(sparse.values.bufferView, sparse.values.byteOffset,
                           {.count = replaced, .component = shape.component, .components = shape.components}, false);
}

Accessor::Elements Accessor::locate(int view, std::size_t offset, Elements shape, bool strided) const {
    const std::string_view bytes = source_.view(view);
    const std::size_t size = bytesOf(shape.component) * shape.components;
    const std::size_t stride = strided ? source_.file().bufferViews[view].byteStride : 0;
    shape.stride = stride == 0 ? size : stride;
    if (shape.stride < size) invalid(fmt::format("Its elements of {} bytes lie {} bytes apart.", size, stride));
    // Counts and offsets are below 2^31 and strides below 2^8, so this cannot overflow.
    const std::uint64_t end = offset + (shape.count == 0 ? 0 : std::uint64_t{shape.count - 1} * shape.stride + size);
    if (end > bytes.size()) {
        invalid(fmt::format("It ends at byte {}, but buffer view {} has {} bytes.", end, view, bytes.size()));
    }
    shape.data = bytes.data() + offset;
    return shape;
}

void Accessor::invalid(std::string message) const {
    source_.context().invalid(index_ == none ? "" : itemPath("accessors", index_), std::move(message));
}

void Accessor::requireComponents(const Usage& usage, int components) const {
    if (elements_.components == components || (usage.mayLackAlpha && elements_.components == 3)) return;
    invalid(
        fmt::format("It has {} numbers an element, but {} needs {}.", elements_.components, usage.name, components));
}

template <class Number>
void Accessor::gather(std::span<const std::uint32_t> picks, int components, Number* result) const {
    copyElements(elements_, picks, components, result);
    if (sparseIndices_.count == 0) return;

    std::vector<std::uint32_t> places(sparseIndices_.count);
    copyElements(sparseIndices_, {}, 1, places.data());
    for (std::uint32_t entry = 0; entry < places.size(); ++entry) {
        std::size_t place = places[entry];
        if (place >= count()) invalid(fmt::format("Its sparse index {} is past its {} elements.", place, count()));
        if (!picks.empty()) {
            const auto found = std::lower_bound(picks.begin(), picks.end(), place);
            if (found == picks.end() || *found != place) continue;
            place = found - picks.begin();
        }
        copyElements(sparseValues_, {&entry, 1}, components, result + place * components);
    }
}

void Accessor::readFloats(const Usage& usage, std::span<const std::uint32_t> picks, int components,
                          float* result) const {
    gather(picks, components, result);
    const std::span<float> numbers(result, (picks.empty() ? count() : picks.size()) * components);
    if (elements_.component == Component::Float) {
        for (float& number : numbers) {
            if (std::isfinite(number)) continue;
            if (usage.essential) invalid(fmt::format("{} holds a number that is not finite.", usage.name));
            source_.context().warn(
                "model-mended", itemPath("accessors", index_),
                fmt::format("{} holds numbers that are not finite; they are read as 0.", usage.name));
            std::replace_if(
                numbers.begin(), numbers.end(), [](float value) { return !std::isfinite(value); }, 0.0f);
            break;
        }
    } else if (normalized_ || usage.fractions) {
        const float unit = unitOf(elements_.component);
        for (float& number : numbers) number = std::max(number / unit, -1.0f);
    }
    if (elements_.components < components) {
        for (std::size_t alpha = 3; alpha < numbers.size(); alpha += 4) numbers[alpha] = 1;
    }
}

std::vector<std::uint32_t> Accessor::readIndices() const {
    requireComponents({.name = "a list of indices"}, 1);
    if (elements_.component == Component::Float) invalid("Indices must be whole numbers.");
    std::vector<std::uint32_t> indices(count());
    gather({}, 1, indices.data());
    return indices;
}

}  // namespace scrim::model::gltf
