#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/file.hpp"

namespace scrim::editor {

using Clock = std::chrono::steady_clock;

/// Differs when what a small file holds does, whatever its date. Empty if there is no such file.
std::string fingerprintOf(const std::filesystem::path& file);
std::string fingerprintOfText(std::string_view text);

/// Notices when files change, appear or go, by asking: that works on every platform and on network drives.
class Watch {
public:
    Watch() = default;
    /// From the files as they are now.
    explicit Watch(std::span<const std::filesystem::path> files);
    explicit Watch(const std::filesystem::path& file);

    /// Watches these from now on. A file that was watched already keeps any change that is not yet reported.
    void setFiles(std::span<const std::filesystem::path> files);
    /// Counts files that were written since then as changed: for those whose names were learnt by reading another.
    void distrustSince(std::filesystem::file_time_type time);

    /// The files that have changed, once a second call finds them all the same as the first did: by then a program
    /// that was writing them has most likely finished.
    std::vector<std::filesystem::path> settledChanges();

private:
    struct Entry {
        std::filesystem::path file;
        std::optional<io::FileStamp> reported;
        std::optional<io::FileStamp> seen;
    };

    std::vector<Entry> entries_;
};

}  // namespace scrim::editor
