// What a model may hold. A file past one of these is refused before its contents are decoded.
#pragma once

#include <cstdint>

namespace scrim::model::limits {

inline constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20;

inline constexpr std::uint64_t fileBytes = 1024 * mebibyte;  ///< The model, its buffers and its images together.
inline constexpr std::uint64_t jsonBytes = 256 * mebibyte;
inline constexpr std::uint64_t jsonValues = 8'000'000;
inline constexpr std::uint64_t jsonNesting = 64;

inline constexpr std::uint64_t geometryBytes = 1536 * mebibyte;  ///< Decoded meshes, skins, instances and clips.
inline constexpr std::uint64_t imageBytes = 4096 * mebibyte;     ///< All decoded images.
inline constexpr std::uint64_t imageSide = 16'384;

inline constexpr std::uint64_t vertices = 50'000'000;         ///< Stored.
inline constexpr std::uint64_t drawnTriangles = 200'000'000;  ///< With every use of a mesh counted.
inline constexpr std::uint64_t nodes = 500'000;               ///< Also meshes and parts.
inline constexpr std::uint64_t accessors = 1'000'000;         ///< Also buffer views.
inline constexpr std::uint64_t otherItems = 65'536;           ///< Materials, images, clips, skins and so on, each.
inline constexpr std::uint64_t instances = 4'000'000;
inline constexpr std::uint64_t nodeDepth = 4'096;
inline constexpr std::uint64_t joints = 4'096;        ///< In one skin.
inline constexpr std::uint64_t morphTargets = 1'024;  ///< In one mesh.

/// On the scene's nodes. Further ones are left out with a warning, since the model is sound without them.
inline constexpr std::uint64_t lamps = 4'096;

inline constexpr float coordinate = 1e12f;  ///< At rest. Squares of distances must fit a float.

}  // namespace scrim::model::limits
