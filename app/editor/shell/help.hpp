#pragma once

#include <future>
#include <optional>

#include "editor/shell/shell.hpp"

namespace scrim::editor {

/// What a newcomer is told: the welcome over the demo, and the Help menu's guide and version.
class Help {
public:
    /// Adds its commands.
    Help(Session& session, Commands& commands);

    /// Says so if the guide has turned out not to open.
    void update();
    /// Cuts a strip off the top of `room` while only the demo's models are on the stage, unless it has been closed.
    void drawWelcome(ui::Box& room);

private:
    bool showsDemo();
    void openGuide();

    Session& session_;
    Commands& commands_;
    std::optional<Document::Revisions> seen_;
    bool showsDemo_ = false;
    std::future<bool> guideOpened_;
    double guideAsked_ = 0;  ///< By ImGui's clock.
};

}  // namespace scrim::editor
