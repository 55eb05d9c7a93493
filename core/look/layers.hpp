// Lays presets over one another, value by value.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "json/value.hpp"
#include "scrim/look.hpp"

namespace scrim::look {

/// One preset of a chain.
struct Layer {
    std::filesystem::path file;  ///< Empty for a built-in look, and for text from memory.
    json::Value root;
    std::vector<Problem> problems;
};

/// The first layer over the second and so on, down to `neutral`. Each layer gains the problems of its own values.
Look flatten(std::span<Layer> chain);

Problem tooManyGroups();
Problem notPerGroup();
Problem invalidGroupName();

}  // namespace scrim::look
