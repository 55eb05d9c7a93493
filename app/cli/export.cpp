#include <memory>

#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "io/file.hpp"
#include "look/preset.hpp"

namespace scrim::cli {
namespace {

struct ExportArguments {
    std::filesystem::path look;
    std::filesystem::path out;
};

int runExport(const ExportArguments& arguments) {
    const look::Resolved resolved = look::resolveLook(arguments.look);
    printProblems(resolved.problems);
    if (!resolved.ok()) return exitBadInput;
    io::checkOutputs({{arguments.out, "the export"}}, filesOf(arguments.look, resolved));
    const std::string text = exportLook(resolved.look);
    if (arguments.out.empty()) {
        printOutput(text);
    } else {
        io::saveFile(arguments.out, text);
    }
    return exitSuccess;
}

}  // namespace

Command exportCommand() {
    const auto arguments = std::make_shared<ExportArguments>();
    return {
        "export",
        "Write a look with every value and no base, for a game to ship",
        {{.name = "LOOK", .help = "A preset file or a built-in name", .target = &arguments->look, .required = true},
         {.name = "--out", .help = "Write here, not to standard output", .target = &arguments->out, .valueName = "F"}},
        [arguments] { return runExport(*arguments); }};
}

}  // namespace scrim::cli
