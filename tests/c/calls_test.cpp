// Mistakes in calling. abi_test.py gives every function null arguments.
#include <atomic>
#include <stdexcept>
#include <thread>

#include "logged.hpp"

namespace scrim::test {
namespace {

using CCalls = Logged;

TEST_F(CCalls, ADestroyedHandleStaysStaleThoughOthersAreMade) {
    ScrimLook first = nullptr, second = nullptr;
    EXPECT_OK(scrim_look_copy(look, &first));
    EXPECT_OK(scrim_look_destroy(first));
    EXPECT_OK(scrim_look_copy(look, &second));
    EXPECT_REFUSED(scrim_look_validate(first, nullptr), SCRIM_ERROR_HANDLE, "bad-handle");
    EXPECT_REFUSED(scrim_look_destroy(first), SCRIM_ERROR_HANDLE, "bad-handle");
    EXPECT_OK(scrim_look_destroy(second));
}

TEST_F(CCalls, AHandleOfAnotherKindIsNamedAndLeftAlone) {
    EXPECT_REFUSED(scrim_pass_destroy(reinterpret_cast<ScrimPass>(look)), SCRIM_ERROR_HANDLE, "bad-handle");
    EXPECT_EQ(last, "error: scrim_pass_destroy: `pass` is a look, not a pass. [bad-handle]");
    EXPECT_REFUSED(scrim_look_destroy(reinterpret_cast<ScrimLook>(&look)), SCRIM_ERROR_HANDLE, "bad-handle");
}

TEST_F(CCalls, AStructMustBeStartedWithItsOwnSize) {
    ScrimLook made = look;
    const ScrimLookOptions zeroed{.size = sizeof zeroed};
    EXPECT_REFUSED(scrim_look_built_in("noon", &zeroed, &made), SCRIM_ERROR_ARGUMENT, "bad-argument");
    EXPECT_EQ(made, nullptr);
    const ScrimFrame other = started(scrim_frame_init);
    EXPECT_REFUSED(scrim_look_built_in("noon", reinterpret_cast<const ScrimLookOptions*>(&other), &made),
                   SCRIM_ERROR_ARGUMENT, "bad-argument");
    auto options = started(scrim_look_options_init);
    EXPECT_REFUSED(scrim_look_options_init(&options, sizeof(void*)), SCRIM_ERROR_ARGUMENT, "bad-argument");
    options.mode = 2;
    EXPECT_REFUSED(scrim_look_built_in("noon", &options, &made), SCRIM_ERROR_ARGUMENT, "bad-argument");
}

TEST_F(CCalls, ALogThatCallsBackIsRefusedAndDoesNotRecurForEver) {
    struct Meddler {
        ScrimLook look = nullptr;
        std::vector<ScrimResult> results;
    } meddler;
    auto options = started(scrim_look_options_init);
    options.user = &meddler;
    options.log = [](void* user, const ScrimProblem* /*problem*/) {
        auto& self = *static_cast<Meddler*>(user);
        const ScrimResult result = scrim_look_destroy(self.look);
        self.results.push_back(result);
    };
    EXPECT_OK(scrim_look_built_in("neutral", &options, &meddler.look));
    EXPECT_OK(scrim_look_set_number(meddler.look, "characterSilhouette.outlineWidth", 20));
    testing::internal::CaptureStderr();
    EXPECT_OK(scrim_look_validate(meddler.look, nullptr));
    EXPECT_NE(testing::internal::GetCapturedStderr().find("[in-use]"), std::string::npos);
    EXPECT_EQ(meddler.results, std::vector<ScrimResult>(2, SCRIM_ERROR_IN_USE));
    EXPECT_OK(scrim_look_destroy(meddler.look));
}

TEST_F(CCalls, AReadersExceptionStaysInside) {
    ScrimLook made = nullptr;
    auto options = started(scrim_look_options_init);
    options.read_file = [](void*, const char*, size_t*) -> const void* { throw std::runtime_error("No archive."); };
    EXPECT_REFUSED(scrim_look_load("a.json", &options, &made), SCRIM_ERROR_FAILED, "file-not-found");
}

TEST_F(CCalls, ThreadsReadOneLookAndMakeTheirOwn) {
    std::atomic<int> failures = 0;
    const auto work = [&] {
        for (int round = 0; round < 300; ++round) {
            ScrimLook own = nullptr;
            failures += scrim_look_copy(look, &own) + scrim_look_blend(look, own, 0.5F, own) + scrim_look_destroy(own);
        }
    };
    std::thread other(work);
    work();
    other.join();
    EXPECT_EQ(failures, 0);
}

}  // namespace
}  // namespace scrim::test
