#pragma once

#include <filesystem>
#include <span>

namespace scrim::editor {

/// Opens the window on any mix of stages, looks and models, or with none on the demo, and returns once it is closed.
/// Throws scrim::Error if there is no display or no OpenGL 3.3.
void runEditor(std::span<const std::filesystem::path> files);

}  // namespace scrim::editor
