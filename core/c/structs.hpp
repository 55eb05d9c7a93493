// Structs that begin with their size: their defaults, and reading those of a program built with another header.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "c/call.hpp"

namespace scrim::c {

struct Shape {
    const char* name;
    /// The mark of a struct that was started. It is part of the ABI: programs keep structs, and copy them.
    std::uint32_t type;
    /// Where the struct ended in the release that brought it. No header has a shorter one.
    std::size_t firstSize;
    std::size_t size;
};

template <class Struct>
inline constexpr Shape shapeOf{};

#define SCRIM_SHAPE(Struct, number, firstLastMember)                                                         \
    template <>                                                                                              \
    inline constexpr Shape shapeOf<Struct> {                                                                 \
#Struct, 0x5c710000 + (number), offsetof(Struct, firstLastMember) + sizeof(Struct::firstLastMember), \
            sizeof(Struct)                                                                                   \
    }
// NOLINTBEGIN(bugprone-sizeof-expression): some end in a pointer.
SCRIM_SHAPE(ScrimProblem, 1, text);
SCRIM_SHAPE(ScrimLookOptions, 2, release_file);
SCRIM_SHAPE(ScrimField, 3, choices);
SCRIM_SHAPE(ScrimCharacter, 4, group);
SCRIM_SHAPE(ScrimBlocker, 5, bounds_max);
SCRIM_SHAPE(ScrimFrame, 6, blockers);
SCRIM_SHAPE(ScrimTwin, 7, wants_normal);
SCRIM_SHAPE(ScrimTwins, 8, codes);
SCRIM_SHAPE(ScrimRail, 9, fade);
SCRIM_SHAPE(ScrimDiagnosis, 10, rail);
SCRIM_SHAPE(ScrimGlOptions, 11, log);
SCRIM_SHAPE(ScrimPostFrame, 12, targets_unchanged);
SCRIM_SHAPE(ScrimVulkanMemory, 13, handle);
SCRIM_SHAPE(ScrimVulkanOptions, 14, free_memory);
SCRIM_SHAPE(ScrimVulkanTwinFormats, 15, render_pass);
SCRIM_SHAPE(ScrimVulkanImages, 16, flipped_viewport);
// NOLINTEND(bugprone-sizeof-expression)
#undef SCRIM_SHAPE

/// Each sets the members whose default is not zero. A new member goes past the struct's old sizeof, never into the
/// padding at its end, which older programs leave undefined.
template <class Struct>
void setDefaults(Struct& /*zeroed*/) {}
void setDefaults(ScrimCharacter& character);
void setDefaults(ScrimBlocker& blocker);
void setDefaults(ScrimFrame& frame);
void setDefaults(ScrimRail& rail);
void setDefaults(ScrimGlOptions& options);
void setDefaults(ScrimPostFrame& frame);
void setDefaults(ScrimVulkanOptions& options);
void setDefaults(ScrimVulkanImages& images);

template <class Struct>
Struct started() {
    Struct value;
    std::memset(&value, 0, sizeof value);
    value.size = sizeof value;
    value.type = shapeOf<Struct>.type;
    setDefaults(value);
    return value;
}

/// Of the game's struct, or of each in its array. Refuses one that is null or was not started.
std::size_t sizeOfGiven(const Shape& shape, const void* given, std::string_view name);
/// Lays item `index` of the game's array over `value`.
void readItem(const Shape& shape, const void* given, std::size_t index, void* value, std::string_view name);
/// Copies `value` into the game's struct of `size` bytes.
void writeItem(const Shape& shape, const void* value, void* given, std::size_t size);

template <class Struct>
Struct read(const Struct* given, std::string_view name, std::size_t index = 0) {
    auto value = started<Struct>();
    readItem(shapeOf<Struct>, given, index, &value, name);
    return value;
}

}  // namespace scrim::c
