#include "fuzz/readers.hpp"

#include <algorithm>
#include <stdexcept>

#include "io/file.hpp"
#include "look/preset.hpp"
#include "model/load.hpp"
#include "model/promises.hpp"
#include "model/samples.hpp"
#include "stage/stage_file.hpp"

namespace scrim::fuzz {
namespace {

/// It does not exist, so the names in an input lead nowhere.
const std::filesystem::path emptyFolder = SCRIM_SOURCE_DIR "/tests/fuzz/nothing";

void demand(bool holds, const std::string& otherwise) {
    if (!holds) throw std::logic_error(otherwise);
}

void demandExplained(const std::vector<Problem>& problems) {
    for (const Problem& problem : problems) {
        demand(!problem.code.empty() && !problem.message.empty() && !problem.file.empty(),
               "A problem lacks its code, cause or file: " + toString(problem));
    }
}

std::vector<std::string> jsonFilesIn(const char* folder) {
    std::vector<std::string> texts;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(std::filesystem::path(SCRIM_SOURCE_DIR) / folder)) {
        if (entry.path().extension() != ".json" || entry.path().stem().extension() == ".schema") continue;
        texts.push_back(io::readFile(entry.path(), stage::maxStageBytes));
    }
    std::sort(texts.begin(), texts.end());
    return texts;
}

bool readModel(std::string_view bytes) {
    try {
        const model::Model model = model::parseModel(bytes, emptyFolder / "input.glb");
        demandExplained(model.warnings);
        const std::string broken = test::brokenPromise(model);
        demand(broken.empty(), "The model breaks a promise: " + broken);
        return true;
    } catch (const Error& error) {
        demandExplained(error.problems());
        return false;
    }
}

std::vector<std::string> stageSeeds() {
    std::vector<std::string> seeds = jsonFilesIn("assets");
    std::erase_if(seeds, [](const std::string& text) { return !stage::looksLikeStage(text); });
    return seeds;
}

bool readStage(std::string_view text) {
    const std::filesystem::path file = emptyFolder / "input.json";
    std::vector<Problem> problems;
    const stage::Stage stage = stage::parseStage(text, file, problems);
    demandExplained(problems);
    if (look::hasErrors(problems)) return false;

    const std::string saved = formatStage(stage, file);
    const stage::Stage reopened = stage::parseStage(saved, file, problems);
    demand(!look::hasErrors(problems), "A saved stage does not open:\n" + saved);
    demand(formatStage(reopened, file) == saved, "A stage changes when it is saved again:\n" + saved);
    return true;
}

std::vector<std::string> lookSeeds() {
    std::vector<std::string> seeds = jsonFilesIn("presets");
    seeds.push_back(exportLook(loadLook("diorama")));
    seeds.emplace_back(
        "\xef\xbb\xbf// Typed by hand.\r\n{\"Base\": \"base.json\", \"characterSilhouette\": {\"fillColor\": "
        "\"rgb(1, 2, 3)\", \"outlineColor\": \"teal\", \"outlineWidth\": 2.0, \"mine\": [null]}}");
    return seeds;
}

bool readLook(std::string_view text) {
    const std::filesystem::path file = emptyFolder / "input.json";
    // Any base but one is the input again, which makes cycles and long chains.
    const FileReader bases = [&](const std::string& path) {
        return std::string(path.ends_with("/base.json") ? R"({"base": "dusk"})" : text);
    };
    loadLookFromMemory(text, {.mode = Mode::Deployed, .log = [](const Problem&) {}, .readFile = bases}, file);

    std::optional<look::Preset> preset;
    try {
        preset = look::Preset::parse(text, file);
    } catch (const Error& error) {
        demandExplained(error.problems());
        return false;
    }
    const look::Resolved resolved = preset->resolve(bases);
    demandExplained(resolved.problems);
    const look::Resolved reopened = look::Preset::parse(preset->saveText(), file).resolve(bases);
    if (!resolved.ok()) return false;

    const std::string exported = exportLook(resolved.look);
    demand(reopened.ok() && exportLook(reopened.look) == exported, "Saving changes the look:\n" + preset->saveText());
    demand(exportLook(loadLookFromMemory(exported, {.log = [](const Problem&) {}})) == exported,
           "An export changes when it is exported again:\n" + exported);
    return true;
}

}  // namespace

std::span<const Reader> readers() {
    static constexpr Reader all[] = {
        {"model", test::sampleModels, readModel}, {"stage", stageSeeds, readStage}, {"look", lookSeeds, readLook}};
    return all;
}

}  // namespace scrim::fuzz
