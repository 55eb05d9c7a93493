#include "editor/document/watch.hpp"

#include <algorithm>

#include "stage/stage_file.hpp"

namespace scrim::editor {

std::string fingerprintOf(const std::filesystem::path& file) {
    if (!io::stampOf(file)) return {};
    try {
        return fingerprintOfText(io::readFile(file, stage::maxStageBytes));
    } catch (const Error&) {
        return "unreadable";
    }
}

std::string fingerprintOfText(std::string_view text) {
    return std::to_string(std::hash<std::string_view>{}(text));
}

Watch::Watch(std::span<const std::filesystem::path> files) {
    setFiles(files);
}

Watch::Watch(const std::filesystem::path& file) : Watch(std::span(&file, 1)) {}

void Watch::setFiles(std::span<const std::filesystem::path> files) {
    std::vector<Entry> entries;
    for (const std::filesystem::path& file : files) {
        if (file.empty()) continue;
        const auto old =
            std::find_if(entries_.begin(), entries_.end(), [&](const Entry& each) { return each.file == file; });
        if (old != entries_.end()) {
            entries.push_back(*old);
        } else {
            const std::optional<io::FileStamp> stamp = io::stampOf(file);
            entries.push_back({file, stamp, stamp});
        }
    }
    entries_ = std::move(entries);
}

void Watch::distrustSince(std::filesystem::file_time_type time) {
    const auto now = std::filesystem::file_time_type::clock::now();
    for (Entry& entry : entries_) {
        // A date in the future would otherwise reload for ever.
        if (entry.seen && entry.seen->written >= time && entry.seen->written <= now) entry.reported.reset();
    }
}

std::vector<std::filesystem::path> Watch::settledChanges() {
    bool settled = true;
    for (Entry& entry : entries_) {
        const std::optional<io::FileStamp> stamp = io::stampOf(entry.file);
        settled &= stamp == entry.seen;
        entry.seen = stamp;
    }
    std::vector<std::filesystem::path> changed;
    for (Entry& entry : entries_) {
        if (!settled || entry.reported == entry.seen) continue;
        entry.reported = entry.seen;
        changed.push_back(entry.file);
    }
    return changed;
}

}  // namespace scrim::editor
