#pragma once

#include <gtest/gtest.h>
#include <scrim/scrim.h>

#include <string>
#include <utility>
#include <vector>

#define EXPECT_OK(call) EXPECT_EQ(call, SCRIM_OK)

namespace scrim::test {

template <class Struct>
Struct started(ScrimResult (*init)(Struct*, size_t)) {
    Struct value;
    EXPECT_OK(init(&value, sizeof value));
    return value;
}

/// Takes the default log, and fails a test that leaves a problem unread. Its look has a magenta fill and a green
/// outline.
class Logged : public testing::Test {
protected:
    Logged() {
        scrim_set_default_log(note, this);
        EXPECT_OK(scrim_look_load(SCRIM_SOURCE_DIR "/tests/support/flat.json", nullptr, &look));
    }
    ~Logged() override {
        EXPECT_OK(scrim_look_destroy(look));
        EXPECT_EQ(codes(), "") << last;
        scrim_set_default_log(nullptr, nullptr);
    }

    /// Since it was last asked, between spaces.
    std::string codes() { return std::exchange(codes_, {}); }

    ScrimLook look = nullptr;
    std::string last;  ///< The last problem's text.

private:
    static void note(void* user, const ScrimProblem* problem) {
        auto& self = *static_cast<Logged*>(user);
        self.codes_.append(self.codes_.empty() ? "" : " ").append(problem->code);
        self.last = problem->text;
    }

    std::string codes_;
};

#define EXPECT_REFUSED(call, result, code) \
    EXPECT_EQ(call, result);               \
    EXPECT_EQ(codes(), code) << last

}  // namespace scrim::test
