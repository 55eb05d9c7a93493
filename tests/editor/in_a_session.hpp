#pragma once

#include <gtest/gtest.h>

#include <thread>

#include "editor/session/session.hpp"
#include "headless/context.hpp"
#include "support/scratch_folder.hpp"

namespace scrim::editor {

/// The editor without its window, in an empty folder.
class InASession : public testing::Test {
protected:
    /// What a frame does once it has taken in the news.
    virtual void advance() = 0;

    /// Runs frames. Only one that never ends meets the limit.
    void runUntil(const std::function<bool()>& done) {
        const auto limit = Clock::now() + std::chrono::minutes(1);
        do {
            ASSERT_LT(Clock::now(), limit) << dialogs.latestToast;
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
            session.poll();
            session.follow(false);
            advance();
        } while (!done());
    }

    std::filesystem::path at(const char* name) const { return io::normalPath(folder.path() / name); }
    void chooseFile(const char* name) { std::exchange(dialogs.fileRequest, std::nullopt).value().chosen({at(name)}); }

    test::ScratchFolder folder;
    headless::Context context;
    Preferences preferences{.quality = "minimum"};
    Session session{{}, preferences, headless::loadGl};
    Document& document = session.document;
    Dialogs& dialogs = session.dialogs;
};

}  // namespace scrim::editor
