// To add a tool, declare it here and list it in makeTools().
#pragma once

#include <memory>
#include <vector>

#include "editor/widgets/tool.hpp"

namespace scrim::editor {

std::unique_ptr<Tool> makeSelectTool();
std::unique_ptr<Tool> makeMoveTool();
std::unique_ptr<Tool> makeRotateTool();
std::unique_ptr<Tool> makeScaleTool();
std::unique_ptr<Tool> makePathTool();
std::unique_ptr<Tool> makeWalkTool();
std::unique_ptr<Tool> makeCrowdTool();
std::unique_ptr<Tool> makeWhyTool();

/// In the order of their buttons. The first is the one to which Escape returns.
inline std::vector<std::unique_ptr<Tool>> makeTools() {
    std::vector<std::unique_ptr<Tool>> tools;
    tools.push_back(makeSelectTool());
    tools.push_back(makeMoveTool());
    tools.push_back(makeRotateTool());
    tools.push_back(makeScaleTool());
    tools.push_back(makePathTool());
    tools.push_back(makeWalkTool());
    tools.push_back(makeCrowdTool());
    tools.push_back(makeWhyTool());
    return tools;
}

}  // namespace scrim::editor
