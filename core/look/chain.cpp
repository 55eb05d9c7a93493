#include "look/chain.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "built_in_looks.hpp"
#include "json/keys.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"
#include "look/fields.hpp"
#include "look/files.hpp"
#include "look/text.hpp"

namespace scrim::look {
namespace {

constexpr std::array<std::string_view, 5> builtInNames{"neutral", "noon", "dusk", "night", "diorama"};
constexpr std::array<const std::string_view*, 5> builtInTexts{&embedded::neutral, &embedded::noon, &embedded::dusk,
                                                              &embedded::night, &embedded::diorama};

void addError(Layer& layer, const char* code, std::string message, std::string_view key = {}) {
    const json::Value* value = key.empty() ? nullptr : layer.root.find(key);
    const json::Position position = value != nullptr ? value->position() : json::Position{};
    layer.problems.push_back({Severity::Error, code, std::move(message), std::string(key), toUtf8(layer.file),
                              position.line, position.column});
}

/// The root, a section, the groups or one of them.
bool isOfPreset(std::span<const std::string_view> keys) {
    if (keys.empty()) return true;
    const Section* section = findSection(keys[0]);
    if (keys.size() == 1) return section != nullptr && section != &topLevelSection();
    return keys.size() <= 3 && section == &silhouetteSection() && json::sameKey(keys[1], groupsKey);
}

/// Whether the rest can be read by this build's rules.
bool checkVersion(Layer& layer) {
    const json::Value* typed = layer.root.find("version");
    if (typed == nullptr) return true;
    const double version = json::toNumber(*typed).value_or(0);
    const std::string newest = std::to_string(formatVersion);
    if (version > formatVersion) {
        addError(
            layer, "newer-version",
            concat({"Version ", json::formatNumber(version), " is newer than this build of Scrim, which reads up to ",
                    newest, ". Update Scrim to open it."}),
            "version");
        return false;
    }
    if (version < 1 || version != std::floor(version)) {
        addError(layer, "invalid-version", concat({json::describe(*typed), " is not a version. Write ", newest, "."}),
                 "version");
    }
    return true;
}

std::optional<Layer> builtInLayer(std::string_view name) {
    for (std::size_t index = 0; index < builtInNames.size(); ++index) {
        if (json::sameKey(name, builtInNames[index])) return parseLayer(*builtInTexts[index], {});
    }
    return std::nullopt;
}

/// Says why `file` could not be read, as the end of a sentence about it.
std::pair<const char*, std::string> whyUnread(const std::filesystem::path& file, const Source& source) {
    std::error_code ignored;
    const auto status = source.reader ? std::filesystem::file_status() : std::filesystem::status(file, ignored);
    if (std::filesystem::is_directory(status)) return {"file-unreadable", "is a folder, not a preset."};
    if (std::filesystem::exists(status)) return {"file-unreadable", "is not a file that may be read."};
    if (file.has_extension()) return {"file-not-found", "was not found."};
    return {"file-not-found", concat({"is neither a file nor a built-in look: ", listQuoted(builtInNames), "."})};
}

std::optional<Layer> readLayer(const std::filesystem::path& file, Source& source) {
    source.reads.emplace_back(file, readPresetFile(file, source.reader));
    const std::optional<std::string>& text = source.reads.back().second;
    if (!text) return std::nullopt;
    return parseLayer(*text, file);
}

std::string plainName(const std::filesystem::path& file) {
    return toUtf8(plainPath(file));
}

/// Whether `next` may join the chain. If not, the first preset gets the error, for that is the one being opened.
bool checkLink(std::vector<Layer>& chain, const std::filesystem::path& next) {
    const std::string nextName = plainName(next);
    std::string names;
    bool cycle = false;
    for (const Layer& layer : chain) {
        const std::string name = layer.file.empty() ? "this preset" : plainName(layer.file);
        cycle = cycle || name == nextName;
        names.append(name).append(" -> ");
    }
    if (cycle) {
        addError(chain.front(), "base-cycle", concat({"The bases go round in a cycle: ", names, nextName, "."}),
                 "base");
    } else if (chain.size() >= maxChainLength) {
        addError(
            chain.front(), "base-chain-too-long",
            concat({"The chain has more than ", std::to_string(maxChainLength), " presets: ", names, nextName, "."}),
            "base");
    }
    return !cycle && chain.size() < maxChainLength;
}

std::optional<Layer> nextLayer(std::vector<Layer>& chain, Source& source, Resolved& resolved) {
    Layer& last = chain.back();
    const json::Value* base = last.root.find("base");
    if (base == nullptr) return std::nullopt;
    if (json::trim(base->string()).empty()) {
        addError(last, "wrong-type",
                 concat({json::describe(*base), " is not a preset's path, ", listQuoted(builtInNames), "."}), "base");
        return std::nullopt;
    }
    if (auto builtIn = builtInLayer(base->string())) return builtIn;

    const std::filesystem::path file = fileNamedIn(last.file, base->string());
    if (!checkLink(chain, file)) return std::nullopt;
    resolved.baseFiles.push_back(file);
    std::optional<Layer> layer = readLayer(file, source);
    if (!layer) {
        const std::string subject = file.has_extension() ? plainName(file) : std::string(json::trim(base->string()));
        addError(last, "base-not-found", concat({"\"", subject, "\" ", whyUnread(file, source).second}), "base");
    }
    return layer;
}

}  // namespace

std::string_view builtInName(std::string_view name) {
    for (const std::string_view known : builtInNames) {
        if (json::sameKey(name, known)) return known;
    }
    return {};
}

Layer parseLayer(std::string_view text, const std::filesystem::path& file) {
    Layer layer{.file = file};
    std::optional<json::Value> root = json::read(text, toUtf8(file), layer.problems, {}, isOfPreset);
    if (!root) return layer;
    if (!root->isObject()) {
        addError(layer, "wrong-type", concat({"A preset is a JSON object, which ", json::describe(*root), " is not."}));
        return layer;
    }
    layer.root = std::move(*root);
    if (!checkVersion(layer)) layer.root = {};
    return layer;
}

Layer openLayer(const std::filesystem::path& fileOrBuiltIn, Source& source) {
    if (auto layer = builtInLayer(toUtf8(fileOrBuiltIn))) return std::move(*layer);
    if (auto layer = readLayer(fileOrBuiltIn, source)) return std::move(*layer);
    Layer layer{.file = fileOrBuiltIn};
    const auto [code, why] = whyUnread(fileOrBuiltIn, source);
    addError(layer, code, concat({"This ", why}));
    return layer;
}

std::string checkedText(std::string text, const std::filesystem::path& file) {
    Layer layer = parseLayer(text, file);
    if (!layer.root.isObject()) throw Error(std::move(layer.problems));
    return text;
}

std::filesystem::path fileNamedIn(const std::filesystem::path& preset, std::string_view path) {
    std::string text(json::trim(path));
    std::replace(text.begin(), text.end(), '\\', '/');
    return pathIn(preset.parent_path(), pathFromUtf8(text));
}

Resolved resolveChain(Layer first, Source& source) {
    Resolved resolved;
    std::vector<Layer> chain;
    chain.push_back(std::move(first));
    while (auto layer = nextLayer(chain, source, resolved)) chain.push_back(std::move(*layer));
    resolved.look = flatten(chain);
    for (Layer& layer : chain) {
        for (Problem& problem : layer.problems) resolved.problems.push_back(std::move(problem));
    }
    return resolved;
}

Resolved resolveLook(const std::filesystem::path& fileOrBuiltIn, const FileReader& reader) {
    Source source{reader};
    return resolveChain(openLayer(fileOrBuiltIn, source), source);
}

bool hasErrors(const std::vector<Problem>& problems) {
    return std::any_of(problems.begin(), problems.end(),
                       [](const Problem& problem) { return problem.severity == Severity::Error; });
}

}  // namespace scrim::look

std::span<const std::string_view> scrim::builtInLookNames() {
    return look::builtInNames;
}
