#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdio>
#include <new>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "io/file.hpp"
#include "json/keys.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"
#include "scrim/look.hpp"

namespace scrim::cli {
namespace {

/// Stores an option's text in its target.
struct Assign {
    const Option& option;
    const std::string& text;

    [[noreturn]] void refuse(const std::string& allowed) const {
        throw UsageError(option.name + ": " + json::describe(text) + " is not " + allowed + ".");
    }

    double number() const {
        const std::optional<double> value = json::toNumber(text);
        if (!value) refuse("a number");
        return *value;
    }

    std::filesystem::path path() const {
        if (text.empty()) refuse("a file's name");
        return io::pathFromUtf8(text);
    }

    void operator()(bool* flag) const { *flag = json::toBool(text).value_or(true); }
    void operator()(double* target) const { *target = number(); }
    void operator()(std::optional<double>* target) const { *target = number(); }
    void operator()(std::filesystem::path* target) const { *target = path(); }
    void operator()(std::vector<std::filesystem::path>* target) const { target->push_back(path()); }

    void operator()(int* target) const {
        const double value = number();
        if (value != std::floor(value) || std::abs(value) > INT_MAX) refuse("a whole number within range");
        *target = static_cast<int>(value);
    }

    void operator()(std::optional<int>* target) const { (*this)(&target->emplace()); }

    void operator()(std::string* target) const {
        const auto& choices = option.choices;
        const auto chosen = std::find_if(choices.begin(), choices.end(),
                                         [this](const std::string& choice) { return json::sameKey(choice, text); });
        if (!choices.empty() && chosen == choices.end()) refuse("one of " + CLI::detail::join(choices, ", "));
        *target = choices.empty() ? text : *chosen;
    }
};

/// As --help shows it. An empty text and a zero stand for "not given".
std::string defaultOf(const Option& option) {
    if (const auto* text = std::get_if<std::string*>(&option.target)) return **text;
    double number = 0;
    if (const auto* whole = std::get_if<int*>(&option.target)) number = **whole;
    if (const auto* real = std::get_if<double*>(&option.target)) number = **real;
    return number != 0 ? json::formatNumber(number) : "";
}

void addOption(CLI::App& parser, const Option& option) {
    const auto store = [&option](const CLI::results_t& texts) {
        for (const std::string& text : texts) std::visit(Assign{option, text}, option.target);
        return true;
    };
    CLI::Option* added = parser.add_option(option.name, store, option.help)->required(option.required);
    if (std::holds_alternative<bool*>(option.target)) {
        added->expected(0)->take_last();
    } else if (option.repeats) {
        added->take_all();
    } else if (std::holds_alternative<std::vector<std::filesystem::path>*>(option.target)) {
        added->expected(1, -1)->take_all()->allow_extra_args();
    }
    added->type_name(option.choices.empty() ? option.valueName : CLI::detail::join(option.choices, "|"));
    added->default_str(defaultOf(option));
}

/// Without this, a mistyped command would open the editor on a file of that name.
void refuseMistypedCommand(const std::string& word, const std::vector<Command>& commands) {
    std::vector<std::string_view> names;
    for (const Command& command : commands) {
        if (command.name == word) return;
        if (!command.name.empty()) names.push_back(command.name);
    }
    std::error_code ignored;
    const bool couldBeFile = word.find_first_of("./\\") != std::string::npos || builtInLook(word) ||
                             std::filesystem::exists(io::pathFromUtf8(word), ignored);
    if (couldBeFile || word.starts_with('-')) return;
    throw UsageError(json::describe(word) + " is neither a command nor a file. The nearest command is " +
                     json::describe(json::nearestKey(word, names)) + ".");
}

int dispatch(std::vector<std::string> arguments) {
    const std::vector<Command> commands = allCommands();
    if (!arguments.empty()) refuseMistypedCommand(arguments.front(), commands);

    CLI::App parser("Scrim: see-through silhouettes for game characters.", "scrim");
    parser.set_version_flag("--version", "scrim " SCRIM_VERSION, "Print the version and exit");
    parser.require_subcommand(0, 1);
    parser.allow_windows_style_options(false);
    parser.get_formatter()->column_width(34);
    for (const Command& command : commands) {
        CLI::App& owner = command.name.empty() ? parser : *parser.add_subcommand(command.name, command.help);
        for (const Option& option : command.options) addOption(owner, option);
        if (command.name.empty()) parser.description(parser.get_description() + "\n" + command.help);
    }

    std::reverse(arguments.begin(), arguments.end());  // CLI11 takes them from the back.
    try {
        parser.parse(arguments);
    } catch (const CLI::Success& helpOrVersion) {
        return parser.exit(helpOrVersion);
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }

    const auto chosen = parser.get_subcommands();
    const std::string name = chosen.empty() ? "" : chosen.front()->get_name();
    for (const Command& command : commands) {
        if (command.name == name) return command.run();
    }
    throw UsageError("A command is required.");
}

}  // namespace
}  // namespace scrim::cli

int main(int argc, char** argv) {
    using namespace scrim::cli;
    try {
        return dispatch(openConsole(argc, argv));
    } catch (const UsageError& error) {
        printProblems({{.code = "bad-usage", .message = error.what(), .file = "scrim"}});
        std::fputs("Run with --help for the commands and their options.\n", stderr);
        return exitBadUsage;
    } catch (const scrim::Error& error) {
        printProblems(error.problems());
    } catch (const std::bad_alloc&) {
        printProblems({{.code = "out-of-memory", .message = "There is not enough memory.", .file = "scrim"}});
    } catch (const std::exception& error) {
        printProblems({{.code = "unexpected", .message = error.what(), .file = "scrim"}});
    }
    return exitBadInput;
}
