#pragma once

#include <fmt/core.h>

#include <filesystem>
#include <string>
#include <vector>

#include "json/keys.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"

namespace scrim::stage {

/// A value, and where in which file it stands.
struct JsonPlace {
    const json::Value* value = nullptr;
    std::string path;
    const std::string* file = nullptr;
    const std::filesystem::path* folder = nullptr;
    std::vector<Problem>* problems = nullptr;

    /// A key that is absent stands where its object does.
    JsonPlace member(std::string_view key) const {
        const json::Value* found = value->find(key);
        return {found ? found : value, json::joinPath(path, key), file, folder, problems};
    }
    JsonPlace item(std::size_t index) const {
        return {&value->items()[index], fmt::format("{}[{}]", path, index), file, folder, problems};
    }

    void add(Problem problem) const {
        constexpr std::size_t mostProblems = 1000;
        // The first error is never dropped, or a flood of warnings would let a bad file through.
        if (problems->size() >= mostProblems &&
            (problem.severity == Severity::Warning || problems->back().severity == Severity::Error)) {
            return;
        }
        problems->push_back(std::move(problem));
    }
    void report(Severity severity, const char* code, std::string message) const {
        add({severity, code, std::move(message), path, *file, value->position().line, value->position().column});
    }
    void refuse(const char* code, std::string_view allowed) const {
        report(Severity::Error, code, fmt::format("{} is not {}.", json::describe(*value), allowed));
    }
};

}  // namespace scrim::stage
