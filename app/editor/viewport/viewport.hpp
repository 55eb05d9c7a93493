#pragma once

#include "editor/session/files.hpp"
#include "editor/session/preview.hpp"
#include "editor/viewport/pictures.hpp"
#include "editor/widgets/commands.hpp"
#include "editor/widgets/tool.hpp"
#include "editor/widgets/widgets.hpp"

namespace scrim::editor {

/// Shows the preview under its bar, and gives the pointer to the camera, the wipe or the tool in use.
class Viewport {
public:
    Viewport(Document& document, Selection& selection, Preview& preview, Files& files, Preferences& preferences,
             Commands& commands, std::vector<std::unique_ptr<Tool>> tools);

    void update(double elapsedSeconds);
    void draw(ui::Box box);

    void cancelDrag();
    /// What Escape does: puts down the eyedropper, else the tool, else the selection.
    void stepBack();
    /// Whether the tool in use has taken the key.
    bool offerKey(KeyChord chord);
    std::string hint() const;
    const Tool& tool() const { return *active_; }

private:
    /// A press is a Click until the pointer has moved.
    enum class Drag { None, Click, Orbit, Pan, Wipe, Tool };

    void use(Tool& tool);
    void drawBar(const ui::Box& box);
    // view_menus.cpp: the right end of the bar.
    void drawViewMenus();
    void drawCompareMenu();
    void drawSeeMenu();
    void drawDeviceMenu();

    void placePicture(const ui::Box& room);
    Pictures pictures() const { return {preview_, panes_}; }
    void handlePointer();
    Drag beginDrag();
    void continueDrag();
    bool pointsAtWipe() const;

    Document& document_;
    Selection& selection_;
    Preview& preview_;
    Files& files_;
    Preferences& preferences_;
    Commands& commands_;
    std::vector<std::unique_ptr<Tool>> tools_;
    Tool* active_;
    Panes panes_;
    PictureArea area_;  ///< A's pane, as tools see it.
    Drag drag_ = Drag::None;
};

}  // namespace scrim::editor
