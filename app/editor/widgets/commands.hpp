#pragma once

#include <deque>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "editor/platform/input.hpp"

namespace scrim::editor {

/// Something that a menu, a button or a key can ask for. The list of shortcuts is made from these.
struct Command {
    std::string name;  ///< Unique, and as menus show it.
    std::string category;
    std::vector<KeyChord> shortcuts;
    std::function<void()> run;
    std::function<bool()> enabled;  ///< Always, if it is empty.
    std::function<bool()> checked;
    bool repeats = false;  ///< While its key is held.

    bool isEnabled() const { return !enabled || enabled(); }
    bool isChecked() const { return checked && checked(); }
};

class Commands {
public:
    /// A shortcut whose key is 0 is none.
    Command& add(Command command) {
        std::erase(command.shortcuts, KeyChord{});
        return commands_.emplace_back(std::move(command));
    }
    const std::deque<Command>& all() const { return commands_; }

    /// It runs at the end of the next pass, by when a field that was being typed in has given up its text.
    void request(std::string_view name);
    void requestFor(std::span<const KeyPress> presses);
    /// Call it at the end of each pass.
    void runDue();
    bool hasRequests() const { return !requested_.empty() || !due_.empty(); }

    /// These draw a way to ask for the command.
    void menuItem(std::string_view name, std::string_view caption = {});
    void iconButton(const char* glyph, std::string_view name);

private:
    const Command& named(std::string_view name) const;
    void request(const Command& command);

    std::deque<Command> commands_;
    std::vector<const Command*> requested_;
    std::vector<const Command*> due_;
};

}  // namespace scrim::editor
