// What a game calls to get a look, and what each mode makes of its problems.
#include <algorithm>
#include <utility>

#include "look/chain.hpp"
#include "look/files.hpp"
#include "look/log.hpp"
#include "scrim/look.hpp"

namespace scrim {
namespace {

/// A game's reader may throw for a file that it cannot give, and that is a problem like any other.
FileReader withoutExceptions(const FileReader& reader) {
    if (!reader) return {};
    return [&reader](const std::string& path) -> std::optional<std::string> {
        try {
            return reader(path);
        } catch (...) {
            return std::nullopt;
        }
    };
}

void logAll(const look::Resolved& resolved, const Log& log) {
    for (const Problem& problem : resolved.problems) look::report(log, problem);
}

Look deliver(look::Resolved resolved, const LoadOptions& options) {
    if (!resolved.ok()) {
        if (options.mode == Mode::Development) throw Error(std::move(resolved.problems));
        resolved.look.characterSilhouette.reset();
    }
    logAll(resolved, options.log);
    return std::move(resolved.look);
}

}  // namespace

Look loadLook(const std::filesystem::path& file, const LoadOptions& options) {
    return deliver(look::resolveLook(file, withoutExceptions(options.readFile)), options);
}

Look loadLookFromMemory(std::string_view json, const LoadOptions& options, const std::filesystem::path& file) {
    const FileReader reader = withoutExceptions(options.readFile);
    look::Source source{reader};
    return deliver(resolveChain(look::parseLayer(json, file), source), options);
}

std::optional<Look> builtInLook(std::string_view name) {
    const std::string_view known = look::builtInName(name);
    if (known.empty()) return std::nullopt;
    return look::resolveLook(look::pathFromUtf8(known)).look;
}

LiveLook::LiveLook(std::filesystem::path file, LoadOptions options)
    : file_(std::move(file)), options_(std::move(options)) {
    const FileReader reader = withoutExceptions(options_.readFile);
    look::Source source{reader};
    look_ = deliver(resolveChain(openLayer(file_, source), source), options_);
    files_ = std::move(source.reads);
}

bool LiveLook::reloadIfChanged() {
    // Bytes, not time stamps: they work through any reader, and miss no save made within one tick of the clock.
    const FileReader reader = withoutExceptions(options_.readFile);
    const auto unchanged = [&reader](const auto& read) {
        return look::readPresetFile(read.first, reader) == read.second;
    };
    if (std::all_of(files_.begin(), files_.end(), unchanged)) return false;

    look::Source source{reader};
    look::Resolved resolved = resolveChain(openLayer(file_, source), source);
    files_ = std::move(source.reads);
    logAll(resolved, options_.log);
    if (!resolved.ok() || resolved.look == look_) return false;
    look_ = std::move(resolved.look);
    return true;
}

}  // namespace scrim
