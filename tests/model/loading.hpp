#pragma once

#include <gtest/gtest.h>

#include <glm/geometric.hpp>

#include "model/load.hpp"
#include "model/pose.hpp"
#include "model/promises.hpp"
#include "model/samples.hpp"
#include "support/text.hpp"

namespace scrim::test {

inline model::Model load(std::string_view bytes, const model::LoadOptions& options = {}) {
    model::Model model = model::parseModel(bytes, "test.glb", options);
    EXPECT_EQ(brokenPromise(model), "");
    return model;
}

inline model::Model load(const GltfBuilder& file, const model::LoadOptions& options = {}) {
    return load(file.glb(), options);
}

/// The error as people see it, or "loaded".
inline std::string refusalOf(std::string_view bytes, const std::filesystem::path& file = "test.glb") {
    try {
        model::parseModel(bytes, file);
        return "loaded";
    } catch (const Error& error) {
        return error.what();
    }
}

inline testing::AssertionResult refuses(std::string_view bytes, const std::string& code, std::string_view words) {
    const std::string refusal = refusalOf(bytes);
    if (!refusal.starts_with("test.glb") || !mentions(refusal, "[" + code + "]")) {
        return testing::AssertionFailure() << "The outcome was: " << refusal;
    }
    return mentions(refusal, words);
}

inline testing::AssertionResult isInvalid(const GltfBuilder& file, std::string_view words) {
    return refuses(file.glb(), "model-invalid", words);
}

inline testing::AssertionResult isNear(const glm::vec3& found, const glm::vec3& expected, float tolerance = 1e-3f) {
    if (glm::distance(found, expected) <= tolerance) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "It is (" << found.x << ", " << found.y << ", " << found.z << ")";
}

inline const model::Primitive& firstPrimitive(const model::Model& model) {
    return model.primitiveOf(model.parts.at(0));
}

/// Where a vertex of the first part is, at a time in a clip.
inline glm::vec3 posedVertex(const model::Model& model, int vertex, int clip = model::none, double seconds = 0) {
    model::Pose pose(model);
    pose.set(clip, seconds);
    std::vector<glm::vec3> positions;
    pose.positions(model.parts.at(0), positions);
    return positions.at(vertex);
}

}  // namespace scrim::test
