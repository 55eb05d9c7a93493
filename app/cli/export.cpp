#include <memory>

#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "io/file.hpp"
#include "look/preset.hpp"
#include "render/grade_table.hpp"

namespace scrim::cli {
namespace {

struct ExportArguments {
    std::filesystem::path look;
    std::filesystem::path out;
    std::filesystem::path lut;
};

int runExport(const ExportArguments& arguments) {
    requireExtension("--lut", arguments.lut, ".cube");
    const look::Resolved resolved = look::resolveLook(arguments.look);
    printProblems(resolved.problems);
    if (!resolved.ok()) return exitBadInput;
    io::checkOutputs({{arguments.out, "the export"}, {arguments.lut, "the grade's table"}},
                     filesOf(arguments.look, resolved));
    if (!arguments.lut.empty()) io::saveFile(arguments.lut, render::gradeTable(resolved.look));
    if (!arguments.out.empty()) {
        io::saveFile(arguments.out, exportLook(resolved.look));
    } else if (arguments.lut.empty()) {
        printOutput(exportLook(resolved.look));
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
         {.name = "--out", .help = "Write here, not to standard output", .target = &arguments->out, .valueName = "F"},
         {.name = "--lut",
          .help = "Write the grade as a table for any engine; the look too only with --out",
          .target = &arguments->lut,
          .valueName = "F.cube"}},
        [arguments] { return runExport(*arguments); }};
}

}  // namespace scrim::cli
