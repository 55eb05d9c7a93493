#pragma once

#include <gtest/gtest.h>

#include <string_view>

namespace scrim::test {

/// EXPECT_TRUE(mentions(message, "0 to 1")), which shows the whole text when it fails.
inline testing::AssertionResult mentions(std::string_view text, std::string_view part) {
    if (text.find(part) != std::string_view::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "\"" << part << "\" is not in \"" << text << "\"";
}

}  // namespace scrim::test
