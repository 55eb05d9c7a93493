// The source's side of XDND, version 5, which xdotool lacks.
#include "driver.hpp"
// Xlib's macros would break the headers above.
#include <X11/Xatom.h>
#include <X11/Xlib.h>

#include <array>
#include <cctype>
#include <cstdio>
#include <memory>

namespace scrim::test {
namespace {

std::string uriList(const std::vector<std::filesystem::path>& files) {
    std::string list;
    for (const std::filesystem::path& file : files) {
        list += "file://";
        for (const unsigned char byte : std::filesystem::absolute(file).string()) {
            char escaped[4];
            std::snprintf(escaped, sizeof escaped, std::isalnum(byte) || byte == '/' ? "%c" : "%%%02X", byte);
            list += escaped;
        }
        list += "\r\n";
    }
    return list;
}

}  // namespace

void dropFiles(const std::string& displayName, const std::vector<std::filesystem::path>& files) {
    const std::unique_ptr<Display, decltype(&XCloseDisplay)> owner(XOpenDisplay(displayName.c_str()), XCloseDisplay);
    Display* display = owner.get();
    if (!display) throw std::runtime_error("Cannot open the display " + displayName);
    const auto atom = [display](const char* name) { return XInternAtom(display, name, False); };

    Window root = DefaultRootWindow(display);
    Window target = 0;
    int x = 0;
    int y = 0;
    unsigned buttons = 0;
    XQueryPointer(display, root, &root, &target, &x, &y, &x, &y, &buttons);
    const Window source = XCreateSimpleWindow(display, root, 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);

    const auto tell = [&](const char* message, std::array<long, 4> data) {
        XEvent event{.xclient = {.type = ClientMessage, .window = target, .message_type = atom(message), .format = 32}};
        event.xclient.data.l[0] = static_cast<long>(source);
        std::copy(data.begin(), data.end(), event.xclient.data.l + 1);
        XSendEvent(display, target, False, NoEventMask, &event);
    };
    tell("XdndEnter", {5L << 24, static_cast<long>(atom("text/uri-list")), 0, 0});
    tell("XdndPosition", {0, x << 16 | y, CurrentTime, static_cast<long>(atom("XdndActionCopy"))});
    tell("XdndDrop", {0, CurrentTime, 0, 0});

    const std::string list = uriList(files);
    for (XEvent event; XNextEvent(display, &event) == 0;) {
        if (event.type == ClientMessage && event.xclient.message_type == atom("XdndFinished")) return;
        if (event.type != SelectionRequest) continue;
        const XSelectionRequestEvent& request = event.xselectionrequest;
        XChangeProperty(display, request.requestor, request.property, request.target, 8, PropModeReplace,
                        reinterpret_cast<const unsigned char*>(list.data()), static_cast<int>(list.size()));
        XEvent reply{.xselection = {.type = SelectionNotify,
                                    .requestor = request.requestor,
                                    .selection = request.selection,
                                    .target = request.target,
                                    .property = request.property,
                                    .time = request.time}};
        XSendEvent(display, request.requestor, False, NoEventMask, &reply);
    }
}

}  // namespace scrim::test
