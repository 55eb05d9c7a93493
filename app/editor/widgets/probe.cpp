#include "editor/widgets/probe.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

namespace scrim::editor::probe {
namespace {

const char* const probeFile = std::getenv("SCRIM_EDITOR_PROBE");
std::string probeLines;

std::string oneColumn(std::string_view text) {
    std::string column(text);
    std::replace_if(
        column.begin(), column.end(), [](char letter) { return letter == '\t' || letter == '\n'; }, ' ');
    return column;
}

}  // namespace

bool enabled() {
    return probeFile != nullptr;
}

void item(std::string_view name) {
    area(name, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
}

void area(std::string_view name, ImVec2 min, ImVec2 max) {
    if (!enabled()) return;
    const ImDrawList& list = *ImGui::GetWindowDrawList();
    probeLines += fmt::format("widget\t{}\t{:.0f}\t{:.0f}\t{:.0f}\t{:.0f}\t{:.0f}\t{:.0f}\n", oneColumn(name), min.x,
                              min.y, max.x, max.y, list.GetClipRectMin().y, list.GetClipRectMax().y);
}

void state(std::string_view name, std::string_view value) {
    if (enabled()) probeLines += fmt::format("state\t{}\t{}\n", oneColumn(name), oneColumn(value));
}

void state(std::string_view name, double value) {
    if (enabled()) state(name, fmt::format("{}", value));
}

void beginFrame() {
    probeLines.clear();
}

void write() {
    if (!enabled()) return;
    const std::string partial = std::string(probeFile) + ".partial";
    std::ofstream(partial, std::ios::binary) << probeLines;
    std::error_code ignored;
    std::filesystem::rename(partial, probeFile, ignored);
}

}  // namespace scrim::editor::probe
