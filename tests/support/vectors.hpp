#pragma once

#include <gtest/gtest.h>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace scrim::test {

inline testing::AssertionResult isNear(const glm::vec3& actual, const glm::vec3& expected, float tolerance = 2e-3f) {
    if (glm::distance(actual, expected) <= tolerance) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "(" << actual.x << ", " << actual.y << ", " << actual.z << ") is not ("
                                       << expected.x << ", " << expected.y << ", " << expected.z << ")";
}

}  // namespace scrim::test
