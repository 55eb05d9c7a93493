#include <map>
#include <memory>

#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/outputs.hpp"
#include "io/file.hpp"
#include "look/preset.hpp"
#include "render/grade_table.hpp"

namespace scrim::cli {
namespace {

struct ExportArguments {
    std::vector<std::filesystem::path> looks;
    std::filesystem::path out;
    std::filesystem::path outDir;
    std::filesystem::path lut;
};

/// Everything is read, made and checked before the first file is written.
int exportIntoFolder(const std::vector<std::filesystem::path>& looks, const std::filesystem::path& folder) {
    std::vector<io::UsedFile> inputs, outputs;
    std::vector<std::string> texts;
    std::map<std::string, std::string> sourceOfName;
    std::vector<Problem> problems;
    for (const std::filesystem::path& file : withoutRepeats(looks)) {
        const std::string source = io::toUtf8(file);
        look::Resolved resolved = resolveGivenLook(file);
        const std::filesystem::path name =
            builtInLook(source) ? io::pathFromUtf8(io::lowerCase(source) + ".json") : file.filename();
        // In any letter case, since the folder may ship to a system that tells none apart.
        const auto [holder, isFree] = sourceOfName.emplace(io::lowerCase(io::toUtf8(name)), source);
        if (!isFree) {
            resolved.problems.push_back({.code = "same-file",
                                         .message = "Its export would have the name of that of " + holder->second + ".",
                                         .file = source});
        }
        addNewProblems(problems, resolved.problems);
        if (!resolved.ok()) continue;
        for (io::UsedFile& input : filesOf(file, resolved)) inputs.push_back(std::move(input));
        outputs.push_back({folder / name, "the export"});
        texts.push_back(exportLook(resolved.look));
    }
    printProblems(problems);
    if (look::hasErrors(problems)) return exitBadInput;

    std::error_code reportedByTheCheck;
    std::filesystem::create_directories(folder, reportedByTheCheck);
    io::checkOutputs(outputs, inputs);
    for (const io::UsedFile& output : outputs) look::checkReplaceableByExport(output.path);
    for (std::size_t index = 0; index < outputs.size(); ++index) io::saveFile(outputs[index].path, texts[index]);
    return exitSuccess;
}

int runExport(const ExportArguments& arguments) {
    if (!arguments.outDir.empty()) {
        if (!arguments.out.empty() || !arguments.lut.empty())
            throw UsageError("--out-dir goes with neither --out nor --lut.");
        return exportIntoFolder(arguments.looks, arguments.outDir);
    }
    if (arguments.looks.size() > 1) throw UsageError("Several looks need --out-dir.");
    const std::filesystem::path& file = arguments.looks.front();
    requireExtension("--lut", arguments.lut, ".cube");
    const look::Resolved resolved = resolveGivenLook(file);
    printProblems(resolved.problems);
    if (!resolved.ok()) return exitBadInput;
    io::checkOutputs({{arguments.out, "the export"}, {arguments.lut, "the grade's table"}}, filesOf(file, resolved));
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
        "Write looks with every value and no base, for a game to ship",
        {{.name = "LOOK", .help = "Preset files or built-in names", .target = &arguments->looks, .required = true},
         {.name = "--out", .help = "Write here, not to standard output", .target = &arguments->out, .valueName = "F"},
         {.name = "--out-dir",
          .help = "Write each look into this folder, under its own file's name",
          .target = &arguments->outDir,
          .valueName = "DIR"},
         {.name = "--lut",
          .help = "Write the grade as a table for any engine; the look too only with --out",
          .target = &arguments->lut,
          .valueName = "F.cube"}},
        [arguments] { return runExport(*arguments); }};
}

}  // namespace scrim::cli
