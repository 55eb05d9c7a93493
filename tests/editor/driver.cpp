#include "driver.hpp"

#include <algorithm>
#include <chrono>
#include <fstream>
#include <iomanip>
#include <sstream>
#include <thread>

namespace scrim::test {
namespace {

/// Far longer than anything takes, even on a machine that is busy with other work.
constexpr auto patience = std::chrono::seconds(90);

std::string wholePixel(double coordinate) {
    return std::to_string(static_cast<int>(coordinate));
}

}  // namespace

EditorDriver::EditorDriver(const ScratchFolder& folder, const Options& options)
    : probeFile_(folder.path() / "probe.txt") {
    startDisplay(options);
    std::filesystem::remove(probeFile_);
    std::vector<std::string> arguments{SCRIM_PROGRAM};
    for (const std::filesystem::path& file : options.files) arguments.push_back(file);
    ChildProcess::Environment environment = options.environment;
    environment.insert(
        {{"DISPLAY", display_}, {"SCRIM_EDITOR_PROBE", probeFile_}, {"SCRIM_STATE_DIR", folder.path() / ".state"}});
    editor_.emplace(arguments, environment, folder.path());
    waitFor("busy", "0");
    // Without a window manager the window fills the screen from its corner, so its coordinates are the screen's.
    movePointer(options.screenWidth / 2.0, 2);
}

void EditorDriver::startDisplay(const Options& options) {
    int pipeEnds[2];
    if (pipe(pipeEnds) != 0) throw std::runtime_error("Cannot make a pipe");
    const std::string screen = std::to_string(options.screenWidth) + "x" + std::to_string(options.screenHeight) + "x24";
    // -r turns key repeat off, which a stall between a key's press and its release would start.
    server_.emplace(std::vector<std::string>{"Xvfb", "-displayfd", std::to_string(pipeEnds[1]), "-screen", "0", screen,
                                             "-nolisten", "tcp", "-noreset", "-r"},
                    ChildProcess::Environment{});
    close(pipeEnds[1]);
    display_ = ":";
    for (char digit = 0; read(pipeEnds[0], &digit, 1) == 1 && digit != '\n';) display_ += digit;
    close(pipeEnds[0]);
    if (display_ == ":") throw std::runtime_error("Xvfb did not start");
}

void EditorDriver::readProbe() {
    widgets_.clear();
    states_.clear();
    std::ifstream file(probeFile_);
    for (std::string kind, name, rest;
         std::getline(file, kind, '\t') && std::getline(file, name, '\t') && std::getline(file, rest);) {
        if (kind == "widget") {
            // Of two with one name, the later lies on top.
            Rectangle& box = widgets_[name];
            std::istringstream(rest) >> box.left >> box.top >> box.right >> box.bottom >> box.visibleTop >>
                box.visibleBottom;
        } else {
            states_[name] += (states_[name].empty() ? "" : "\n") + rest;
        }
    }
}

double EditorDriver::widthOf(const std::string& widget) {
    const Rectangle area = reveal(widget, {});
    return area.right - area.left;
}

bool EditorDriver::has(const std::string& widget) {
    readProbe();
    return widgets_.contains(widget);
}

std::string EditorDriver::state(const std::string& name) {
    readProbe();
    return states_[name];
}

double EditorDriver::number(const std::string& name) {
    waitUntil("a value for '" + name + "'", [&] { return !state(name).empty(); });
    return std::stod(states_[name]);
}

void EditorDriver::waitUntil(const std::string& what, const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        const std::optional<int> status = editor_->status();
        if (status && condition()) return;
        if (status || std::chrono::steady_clock::now() > deadline) {
            std::string report = status ? "The editor ended with " + std::to_string(*status) : "Timed out";
            report += " while waiting for " + what + ". Its last state:";
            for (const auto& [name, value] : states_) report.append("\n  ").append(name).append(" = ").append(value);
            throw std::runtime_error(report);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

void EditorDriver::waitFor(const std::string& name, const std::string& value) {
    waitUntil("'" + name + "' to be '" + value + "'", [&] { return state(name) == value; });
}

void EditorDriver::waitUntilSettled() {
    waitUntil("the editor to settle", [&] { return state("busy") == "0" && states_["motion scale"] == "1"; });
}

int EditorDriver::waitForExit() {
    waitUntil("the editor to end", [&] { return editor_->status().has_value(); });
    return editor_->status().value_or(-1);
}

void EditorDriver::run(const std::vector<std::string>& arguments) {
    if (ChildProcess(arguments, {{"DISPLAY", display_}}).status(true) != 0) {
        throw std::runtime_error(arguments.front() + " failed");
    }
}

/// The editor counts presses of Pause. When it reports this one, it has handled all that came before.
void EditorDriver::send(std::vector<std::string> xdotoolArguments) {
    xdotoolArguments.insert(xdotoolArguments.begin(), "xdotool");
    run(xdotoolArguments);
    run({"xdotool", "key", "--delay", "0", "Pause"});
    const std::string mark = std::to_string(++marks_);
    waitUntil("'" + xdotoolArguments[1] + " " + xdotoolArguments.back() + "' to be handled",
              [&] { return state("marks") == mark || editor_->status() == 0; });
}

void EditorDriver::movePointer(double x, double y) {
    send({"mousemove", wholePixel(x), wholePixel(y)});
}

EditorDriver::Rectangle EditorDriver::reveal(const std::string& widget, Spot spot) {
    Rectangle box;
    waitUntil("'" + widget + "' to be in view", [&] {
        if (!has(widget)) return false;
        box = widgets_[widget];
        const double y = box.top + (box.bottom - box.top) * spot.y;
        if (y > box.visibleTop && y < box.visibleBottom) return true;
        send({"mousemove", wholePixel(box.left + 1), wholePixel((box.visibleTop + box.visibleBottom) / 2), "click",
              "--delay", "0", y <= box.visibleTop ? "4" : "5"});
        return false;
    });
    return box;
}

void EditorDriver::hover(const std::string& widget, Spot spot) {
    const Rectangle box = reveal(widget, spot);
    movePointer(box.left + (box.right - box.left) * spot.x, box.top + (box.bottom - box.top) * spot.y);
}

void EditorDriver::click(const std::string& widget, Spot spot, int button) {
    const Rectangle box = reveal(widget, spot);
    send({"mousemove", wholePixel(box.left + (box.right - box.left) * spot.x),
          wholePixel(box.top + (box.bottom - box.top) * spot.y), "click", "--delay", "0", std::to_string(button)});
}

void EditorDriver::drag(const std::string& widget, Spot from, Spot to, int button) {
    const Rectangle box = reveal(widget, from);
    hover(widget, from);
    send({"mousedown", std::to_string(button)});
    for (const double share : {0.3, 0.7, 1.0}) {
        movePointer(box.left + (box.right - box.left) * (from.x + (to.x - from.x) * share),
                    box.top + (box.bottom - box.top) * (from.y + (to.y - from.y) * share));
    }
    send({"mouseup", std::to_string(button)});
}

void EditorDriver::scroll(const std::string& widget, int notches) {
    hover(widget);
    send({"click", "--delay", "0", "--repeat", std::to_string(std::abs(notches)), notches > 0 ? "4" : "5"});
}

void EditorDriver::press(const std::string& keys) {
    send({"key", "--delay", "4", keys});
}

void EditorDriver::type(const std::string& text) {
    send({"type", "--delay", "4", "--", text});
}

void EditorDriver::enter(const std::string& field, const std::string& text) {
    click(field);
    press("ctrl+a");
    type(text);
    press("Return");
}

void EditorDriver::chooseFile(const std::filesystem::path& file) {
    enter("File name", file);
}

void EditorDriver::drop(const std::vector<std::filesystem::path>& files) {
    hover("viewport");
    dropFiles(display_, files);
    hover("viewport");
}

void EditorDriver::pause() {
    if (state("playing") == "1") click("Play or pause");
    waitUntilSettled();
}

void EditorDriver::screenshot(const std::filesystem::path& png) {
    run({"import", "-window", "root", png});
}

std::string EditorDriver::colorAt(const std::string& widget, Spot spot) {
    waitUntilSettled();
    const Rectangle box = reveal(widget, spot);
    const std::filesystem::path file = probeFile_.parent_path() / ".pixel";
    run({"import", "-silent", "-window", "root", "-depth", "8", "-crop",
         "1x1+" + wholePixel(box.left + (box.right - box.left) * spot.x) + "+" +
             wholePixel(box.top + (box.bottom - box.top) * spot.y),
         "rgb:" + file.string()});
    std::ifstream bytes(file, std::ios::binary);
    std::ostringstream hex;
    hex << '#' << std::hex << std::setfill('0');
    for (int channel = 0; channel < 3; ++channel) hex << std::setw(2) << bytes.get();
    return hex.str();
}

void EditorDriver::choose(const std::string& menu, const std::string& line) {
    click("menu/" + menu);
    click(line);
}

}  // namespace scrim::test
