#pragma once

#include <array>
#include <exception>
#include <filesystem>
#include <functional>
#include <string_view>

#include "model/model.hpp"

namespace scrim::model {

struct LoadOptions {
    /// Called often, on the loading thread, with a share that grows from 0 to 1. Return false to cancel.
    std::function<bool(float share)> progress;
    /// The scene to show, by its index in the file. With none: the file's default scene, else its first, else all
    /// nodes.
    int scene = none;
};

/// Thrown when LoadOptions::progress returns false.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "The load was cancelled."; }
};

/// Loads a .gltf, .glb or .vrm file, told apart by their contents. Safe on any thread, and on several at once.
/// Throws scrim::Error, naming the file and the cause, if it is unreadable, invalid or past a limit of limits.hpp.
/// What can be worked round, such as a missing texture, goes to Model::warnings.
Model loadModel(const std::filesystem::path& file, const LoadOptions& options = {});

/// The same from memory. `file` names it in messages, and its buffers and images are sought beside it.
Model parseModel(std::string_view bytes, const std::filesystem::path& file, const LoadOptions& options = {});

inline constexpr std::array modelExtensions{".glb", ".gltf", ".vrm"};

/// Whether the name ends in one of those, in any letter case.
bool hasModelExtension(const std::filesystem::path& file);

}  // namespace scrim::model
