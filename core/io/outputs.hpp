// What to ask before any work whose result goes to a file.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace scrim::io {

/// By identity, through links, hard links and other spellings. Neither need exist: then, whether saving one would make
/// the other.
bool sameFile(const std::filesystem::path& one, const std::filesystem::path& other);

/// Throws what saveFile() would, as far as can be known without writing. Code: "file-unwritable".
void checkWritable(const std::filesystem::path& file);

/// A file, and what it is to the user: "the stage", "a base of the look". One with an empty path is passed over.
struct UsedFile {
    std::filesystem::path path;
    std::string role;
};

/// Throws unless each output can be saved, and is neither an input nor another output.
/// Codes: "same-file", "file-unwritable".
void checkOutputs(const std::vector<UsedFile>& outputs, const std::vector<UsedFile>& inputs);

}  // namespace scrim::io
