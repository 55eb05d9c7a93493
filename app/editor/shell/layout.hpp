#pragma once

#include "editor/panels/inspector/inspector.hpp"
#include "editor/shell/file_browser.hpp"
#include "editor/shell/help.hpp"
#include "editor/shell/shell.hpp"
#include "editor/viewport/viewport.hpp"
#include "editor/widgets/panel.hpp"

namespace scrim::editor {

/// Divides the window between the menus, the panels, the viewport and the inspector, and routes the keys.
class Layout {
public:
    /// The panels are in the order of their icons and tabs.
    Layout(Session& session, Commands& commands, Viewport& viewport, Inspector& inspector,
           std::vector<std::unique_ptr<Panel>> panels);

    /// Whether the panel of that title is open.
    bool shows(std::string_view title) const;
    /// Once a frame: Panel::update().
    void update();
    /// Once a pass.
    void draw(const std::vector<KeyPress>& presses);

private:
    /// The title of the panel that is open there; empty if none is.
    std::string& openTitle(Panel::Dock dock) const;
    Panel* openPanel(Panel::Dock dock) const;
    void togglePanel(const Panel::Info& info) const;

    void handleKeys(std::vector<KeyPress> presses);
    void drawPanelIcons(const ui::Box& box);
    void drawBottomBar(ui::Box box);
    void drawStatusBar(const ui::Box& box);
    void drawDialog(const std::vector<KeyPress>& presses);

    Session& session_;
    Commands& commands_;
    Viewport& viewport_;
    Inspector& inspector_;
    std::vector<std::unique_ptr<Panel>> panels_;
    FileBrowser browser_;
    Help help_{session_, commands_};
};

}  // namespace scrim::editor
