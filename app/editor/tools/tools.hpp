// Each tool is defined in the file of its name. To add one, declare it here and list it in makeTools().
#pragma once

#include <memory>
#include <vector>

#include "editor/viewport/tool.hpp"

namespace scrim::editor {

std::unique_ptr<Tool> makeWhyTool();

/// In the order of their buttons. The first is the one to which Escape returns.
inline std::vector<std::unique_ptr<Tool>> makeTools() {
    std::vector<std::unique_ptr<Tool>> tools;
    tools.push_back(makeWhyTool());
    return tools;
}

}  // namespace scrim::editor
