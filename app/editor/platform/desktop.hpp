#pragma once

#include <filesystem>

namespace scrim::editor {

/// Opens a file, given by its full path, in the program that the user has for its kind. Returns false if none took it.
/// It may not return until that program ends, so call it on a thread of its own.
bool openOnDesktop(const std::filesystem::path& file);

}  // namespace scrim::editor
