#pragma once

#include "editor/panels/inspector/inspector.hpp"
#include "editor/viewport/viewport.hpp"
#include "editor/widgets/panel.hpp"

namespace scrim::editor {

/// Divides the window between the menus, the panels, the viewport and the inspector, and routes the keys.
class Layout {
public:
    explicit Layout(Workspace& workspace);

    /// Once a frame: Panel::update() and Tool::update().
    void update(double elapsedSeconds);
    /// Once a pass.
    void draw();

private:
    struct Docked {
        std::unique_ptr<Panel> panel;
        Panel::Info info;
    };

    /// The title of the panel that is open there; empty if none is.
    std::string& openTitle(Panel::Dock dock) const;
    const Docked* openPanel(Panel::Dock dock) const;
    void togglePanel(const Panel::Info& info) const;

    void handleKeys();
    void drawPanelIcons(const ui::Box& box);
    void drawPanel(const Docked& docked, const ui::Box& box);
    void drawBottomBar(ui::Box box);
    void drawStatusBar(const ui::Box& box);
    void drawDialog();

    Workspace& workspace_;
    std::vector<Docked> panels_;
    Viewport viewport_;
    Inspector inspector_;
};

}  // namespace scrim::editor
