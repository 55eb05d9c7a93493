#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "io/file.hpp"

namespace scrim::editor {

/// The open work, as an autosave holds it.
struct Recovery {
    struct Part {
        std::filesystem::path file;  ///< Empty if it was untitled.
        std::string text;
        bool dirty = false;
        std::string fingerprint;  ///< Of the file, as the edits found it.
    };

    Part look;
    Part stage;
    std::filesystem::file_time_type written;
};

/// One editor's autosave. Each running editor holds a lock beside its own, so one without a lock was left by a crash.
class Autosave {
public:
    /// With an empty folder it does nothing.
    explicit Autosave(std::filesystem::path folder);
    ~Autosave();

    /// Throws scrim::Error.
    void write(const Recovery& work);
    void clear();
    /// Clears it, and ignores write() from now on.
    void stop();

    /// The newest that a crash has left. No other editor is offered it meanwhile.
    const Recovery* recovery() const { return recovery_ ? &*recovery_ : nullptr; }
    /// Deletes it. An older one waits for the next start.
    void discardRecovery();
    /// Makes it this editor's own autosave, so that the work is on disk at every moment.
    void adoptRecovery();

private:
    struct Slot {
        std::filesystem::path file;
        std::unique_ptr<io::FileLock> lock;

        bool claim(const std::filesystem::path& autosave);
        void release(bool removeFile);
    };

    void findRecovery();

    std::filesystem::path folder_;
    Slot own_;
    Slot orphan_;
    std::optional<Recovery> recovery_;
};

}  // namespace scrim::editor
