#include <memory>

#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "io/file.hpp"
#include "json/writer.hpp"
#include "look/preset.hpp"
#include "stage/stage_file.hpp"

namespace scrim::cli {
namespace {

struct CheckArguments {
    std::vector<std::filesystem::path> looks;
    bool json = false;
};

/// Only here is there no host at hand: a game that loads such a look calls the pass itself, as our renderer does.
void warnOfNoStack(look::Resolved& resolved, const std::filesystem::path& file) {
    if (resolved.look.postProcessing || !resolved.look.characterSilhouette) return;
    resolved.problems.push_back({.severity = Severity::Warning,
                                 .code = "no-stack",
                                 .message = "Post-processing is off, so nothing draws its silhouettes unless the game "
                                            "calls the pass itself.",
                                 .path = "postProcessing",
                                 .file = io::toUtf8(file)});
}

std::vector<Problem> problemsOf(const std::filesystem::path& file) {
    if (isStageAndNoLook(file)) {
        std::vector<Problem> problems;
        stage::parseStage(io::readFile(file, stage::maxStageBytes), file, problems);
        return problems;
    }
    look::Resolved resolved = look::resolveLook(file);
    warnOfNoStack(resolved, file);
    return std::move(resolved.problems);
}

int runCheck(const CheckArguments& arguments) {
    bool allOk = true;
    json::Value looks = json::Value::array();
    for (const std::filesystem::path& file : arguments.looks) {
        const std::vector<Problem> problems = problemsOf(file);
        const bool ok = !look::hasErrors(problems);
        allOk = allOk && ok;
        printProblems(problems);
        if (arguments.json) {
            looks.push(
                json::Value::object({{"look", io::toUtf8(file)}, {"ok", ok}, {"problems", problemsToJson(problems)}}));
        } else if (ok) {
            printOutput(printable(io::toUtf8(file)) + ": ok\n");
        }
    }
    if (arguments.json) printOutput(json::write(json::Value::object({{"ok", allOk}, {"looks", looks}})));
    return allOk ? exitSuccess : exitBadInput;
}

}  // namespace

Command checkCommand() {
    const auto arguments = std::make_shared<CheckArguments>();
    return {"check",
            "Validate looks, and report every problem in them",
            {{.name = "LOOK", .help = "Preset files or built-in names", .target = &arguments->looks, .required = true},
             {.name = "--json", .help = "Also print the problems as JSON", .target = &arguments->json}},
            [arguments] { return runCheck(*arguments); }};
}

}  // namespace scrim::cli
