// Each panel is defined in the file of its name. To add one, declare it here and list it in makePanels().
#pragma once

#include <memory>
#include <vector>

#include "editor/widgets/panel.hpp"

namespace scrim::editor {

std::unique_ptr<Panel> makeStagePanel();
std::unique_ptr<Panel> makeLooksPanel();
std::unique_ptr<Panel> makeOcclusionPanel();

std::unique_ptr<Panel> makeJsonPanel();

std::unique_ptr<Panel> makeTimelinePanel();
std::unique_ptr<Panel> makeReadabilityPanel();

std::unique_ptr<Panel> makeProblemsPanel();

/// In the order of their icons and tabs.
inline std::vector<std::unique_ptr<Panel>> makePanels() {
    std::vector<std::unique_ptr<Panel>> panels;
    // On the left.
    panels.push_back(makeStagePanel());
    panels.push_back(makeLooksPanel());
    panels.push_back(makeOcclusionPanel());

    panels.push_back(makeJsonPanel());

    // Under the viewport.
    panels.push_back(makeTimelinePanel());
    panels.push_back(makeReadabilityPanel());

    panels.push_back(makeProblemsPanel());
    return panels;
}

}  // namespace scrim::editor
