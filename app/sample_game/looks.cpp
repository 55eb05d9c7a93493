#include "looks.hpp"

#include "sample_looks.hpp"

namespace sample {
namespace {

constexpr float reloadSeconds = 0.25F;
constexpr float glideSeconds = 0.5F;

/// Stands for a game's pack file. Scrim asks it for a preset's bases too: "looks/evening.json" builds on morning.
std::optional<std::string> readArchive(const std::string& path) {
    if (path == "looks/morning.json") return std::string(archive::morning);
    if (path == "looks/evening.json") return std::string(archive::evening);
    if (path == "looks/midnight.json") return std::string(archive::midnight);
    return std::nullopt;
}

}  // namespace

// Deployed, a bad preset is logged and never throws.
Looks::Looks(scrim::Log log)
    : log_(std::move(log)),
      xray_(scrim::loadLookFromMemory(archive::xray, {.mode = scrim::Mode::Deployed, .log = log_})) {
    const scrim::LoadOptions options{.mode = scrim::Mode::Deployed, .log = log_, .readFile = readArchive};
    for (const char* name : {"looks/morning.json", "looks/evening.json", "looks/midnight.json"}) {
        presets_.emplace_back(name, options);
    }
}

void Looks::follow(const std::filesystem::path& file) {
    index_ = presets_.size();
    presets_.emplace_back(file, scrim::LoadOptions{.mode = scrim::Mode::Deployed, .log = log_});
}

void Looks::next() {
    previous_ = between_ = current();
    progress_ = 0;
    index_ = (index_ + 1) % presets_.size();
}

void Looks::update(float seconds) {
    secondsSinceReload_ += seconds;
    if (secondsSinceReload_ >= reloadSeconds) {
        secondsSinceReload_ = 0;
        presets_[index_].reloadIfChanged();
    }
    if (progress_ < 1) progress_ += seconds / glideSeconds;
    if (progress_ < 1) between_ = scrim::blendLooks(previous_, presets_[index_].look(), progress_);
}

}  // namespace sample
