// Each tool is defined in the file of its name, and made in editor.cpp.
#pragma once

#include "editor/editing/handles.hpp"
#include "editor/platform/window.hpp"
#include "editor/session/live_map.hpp"
#include "editor/session/selection.hpp"
#include "editor/widgets/tool.hpp"

namespace scrim::editor {

/// What every tool works on.
struct ToolParts {
    Document& document;
    Selection& selection;
    Preview& preview;
    Preferences& preferences;
};

class StageTool : public Tool {
protected:
    StageTool(const ToolParts& parts, Info info)
        : Tool(std::move(info)),
          document_(parts.document),
          selection_(parts.selection),
          preview_(parts.preview),
          preferences_(parts.preferences) {}

    /// Only while the stage is worked on, since they would get in the way of judging a look.
    bool showsMarkers() const { return preferences_.leftPanel == "Stage" || selection_.item(); }

    /// Replaces items of the stage, as a step of undo that a whole gesture shares.
    void setItems(const std::string& label, std::span<const stage::ItemRef> items,
                  std::span<const stage::Item> values) {
        const auto replace = [&](stage::Stage& edited) {
            for (std::size_t index = 0; index < items.size(); ++index) {
                if (edited.has(items[index])) edited[items[index]] = values[index];
            }
        };
        document_.editStage(label, replace, label);
    }
    void setItem(const std::string& label, stage::ItemRef item, const stage::Item& value) {
        setItems(label, {&item, 1}, {&value, 1});
    }

    Document& document_;
    Selection& selection_;
    Preview& preview_;
    Preferences& preferences_;
};

/// With handles, it is Move, Rotate or Scale.
std::unique_ptr<Tool> makeSelectTool(const ToolParts& parts, LiveMap& map, std::optional<HandleMode> handles = {});
std::unique_ptr<Tool> makePathTool(const ToolParts& parts);
std::unique_ptr<Tool> makeWalkTool(const ToolParts& parts, const Window& window, const Dialogs& dialogs);
std::unique_ptr<Tool> makeCrowdTool(const ToolParts& parts, Dialogs& dialogs);
std::unique_ptr<Tool> makeLightTool(const ToolParts& parts);
std::unique_ptr<Tool> makeWhyTool(const ToolParts& parts);

}  // namespace scrim::editor
