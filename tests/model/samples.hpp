// Models that the tests examine and the fuzzers start from.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/gltf_builder.hpp"

namespace scrim::test {

/// A PNG one row high. `colorType` and `depth` are the header's, and `row` is as the file stores it.
std::string pngOfRow(int width, int colorType, int depth, const std::string& row, int claimedHeight = 1);
/// One pixel.
std::string pngOf(const std::vector<std::uint8_t>& rgba);
std::string webpOf(const std::vector<std::uint8_t>& rgba);
std::string jpegOf(const std::vector<std::uint8_t>& rgb);

/// A square from (0, 0, 0) to (2, 3, 0) that faces +Z. Its Draco stream is buffer view 0.
GltfBuilder dracoSquare();
/// The same under meshopt, with exponential positions and octahedral normals. Its clip, in filtered quaternions, turns
/// it 90 degrees about Z in 1 s. Its vertices' stream opens the buffer.
GltfBuilder meshoptSquare();
/// A triangle whose top corner follows a joint that its first clip lifts by 2 in 1 s. Its second clip drives a sparse
/// morph target, which moves the first corner by 4 along Z.
GltfBuilder riggedTriangle();
/// A T-posed humanoid with a toon material, whose only triangle lies a metre in front of it. `version` is 0 or 1.
GltfBuilder avatar(int version);
/// A triangle, and a spot light called "Torch" at (0, 2, 0), of 900 cd, that its clip dims.
GltfBuilder litTriangle();

/// Those, and others that reach the rest of the loader, as files.
std::vector<std::string> sampleModels();

}  // namespace scrim::test
