// Works the real editor, under Xvfb, as a person would: through xdotool's pointer and keyboard. It finds widgets by
// name in the editor's probe file (editor/widgets/probe.hpp), and waits on conditions, never for fixed times.
// A wait that times out, or an editor that dies, throws, which fails the test with the editor's last state.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "child_process.hpp"
#include "support/scratch_folder.hpp"

namespace scrim::test {

/// 0..1 across a widget, from its top left.
struct Spot {
    double x = 0.5;
    double y = 0.5;
};

class EditorDriver {
public:
    struct Options {
        std::vector<std::filesystem::path> files;
        int screenWidth = 1280;
        int screenHeight = 720;
        ChildProcess::Environment environment;
    };

    /// Starts the editor in `folder`, where its state is kept too, and waits until it has loaded its files.
    EditorDriver(const ScratchFolder& folder, const Options& options);

    /// Actions return once the editor has handled them. A widget is scrolled into view first.
    void click(const std::string& widget, Spot spot = {}, int button = 1);
    void hover(const std::string& widget, Spot spot = {});
    void drag(const std::string& widget, Spot from, Spot to, int button = 1);
    void scroll(const std::string& widget, int notches);
    /// In xdotool's spelling: "ctrl+z".
    void press(const std::string& keys);
    void hold(const std::string& key, bool down) { send({down ? "keydown" : "keyup", key}); }
    void holdButton(int button, bool down) { send({down ? "mousedown" : "mouseup", std::to_string(button)}); }
    void type(const std::string& text);
    /// Replaces a field's text, and presses Enter.
    void enter(const std::string& field, const std::string& text);
    /// Answers the file browser.
    void chooseFile(const std::filesystem::path& file);
    /// As a file manager does, by XDND.
    void drop(const std::vector<std::filesystem::path>& files);
    void pause();

    bool has(const std::string& widget);
    double widthOf(const std::string& widget);
    /// Empty if the editor reports no such thing. Several reports of one name are joined by line breaks.
    std::string state(const std::string& name);
    double number(const std::string& name);

    void waitUntil(const std::string& what, const std::function<bool()>& condition);
    void waitFor(const std::string& name, const std::string& value);
    /// Until nothing is loading and the picture is at rest.
    void waitUntilSettled();
    int waitForExit();
    void kill() { editor_->end(SIGKILL); }
    void screenshot(const std::filesystem::path& png);
    /// What the screen shows there, once the editor has settled: "#ff00ff".
    std::string colorAt(const std::string& widget, Spot spot = {});
    /// Opens a menu of the menu bar and clicks one of its lines.
    void choose(const std::string& menu, const std::string& line);

private:
    struct Rectangle {
        double left = 0;
        double top = 0;
        double right = 0;
        double bottom = 0;
        double visibleTop = 0;
        double visibleBottom = 0;
    };

    void startDisplay(const Options& options);
    void readProbe();
    Rectangle reveal(const std::string& widget, Spot spot);
    void movePointer(double x, double y);
    void run(const std::vector<std::string>& arguments);
    void send(std::vector<std::string> xdotoolArguments);

    std::filesystem::path probeFile_;
    std::string display_;
    std::optional<ChildProcess> server_;
    std::optional<ChildProcess> editor_;
    std::map<std::string, Rectangle> widgets_;
    std::map<std::string, std::string> states_;
    int marks_ = 0;
};

/// Drops files on the window under the pointer.
void dropFiles(const std::string& display, const std::vector<std::filesystem::path>& files);

}  // namespace scrim::test
