#pragma once

#include <cstdint>
#include <filesystem>
#include <scrim/problem.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "model/load.hpp"

namespace scrim::model::gltf {

/// One load's link to its caller: errors, warnings, progress and the files that it names.
/// A `path` is a place in the file's JSON, such as "meshes[2].primitives[0]", or empty.
class Context {
public:
    Context(std::filesystem::path file, const LoadOptions& options);

    const std::filesystem::path& file() const { return file_; }
    const LoadOptions& options() const { return options_; }

    Problem problem(const char* code, std::string path, std::string message) const;
    [[noreturn]] void fail(const char* code, std::string path, std::string message) const;
    [[noreturn]] void invalid(std::string path, std::string message) const;

    /// Refuses the file if amount > limit. `what` is a plural: "vertices".
    void limit(std::uint64_t amount, std::uint64_t limit, std::string_view what, std::string path = {}) const;
    void limitBytes(std::uint64_t bytes, std::uint64_t limit, std::string_view what) const;

    /// A message that has been given before is dropped, so a fault shared by many meshes is told once.
    void warn(const char* code, std::string path, std::string message);

    /// The next calls of progress() cover the load up to this share.
    void beginPhase(float endShare);
    /// Throws Cancelled if the caller says so.
    void progress(std::size_t done, std::size_t total);

    std::vector<Problem> warnings;
    std::vector<std::filesystem::path> dependencies;

private:
    std::filesystem::path file_;
    const LoadOptions& options_;
    float phaseStart_ = 0;
    float phaseEnd_ = 0;
};

/// "meshes[2]"
std::string itemPath(std::string_view list, std::size_t index);

/// Text from a file, fit for one line of a message or a label: no control characters, and at most 256 bytes.
std::string printable(std::string_view text);

}  // namespace scrim::model::gltf
