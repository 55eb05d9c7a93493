#include <fmt/core.h>

#include <array>

#include "bench/bench.hpp"
#include "json/writer.hpp"

namespace scrim::bench {
namespace {

const char* nameOf(Subject subject) {
    constexpr std::array names{"ellipsoids", "skinned", "in plain sight", "off screen"};
    return names.at(static_cast<std::size_t>(subject));
}

std::string nameOf(Size size) {
    return fmt::format("{}x{}", size.width, size.height);
}

std::string setupColumns(const Setup& setup) {
    return fmt::format("{:>10} {:>5} {:>9} {:<14}", setup.characters, setup.width, nameOf(setup.size),
                       nameOf(setup.subject));
}

constexpr const char* setupHeading = "characters width      size subject       ";

std::string profileTable(const std::vector<Row>& rows) {
    if (rows.front().steps.empty()) return {};
    std::string text = fmt::format("\nGPU ms by step, with a timestamp after each\n{}", setupHeading);
    for (const auto& step : rows.front().steps) text += fmt::format(" {:>9}", step.first);
    for (const Row& row : rows) {
        if (!row.steps.empty()) text += "\n" + setupColumns(row.setup);
        for (const auto& step : row.steps) text += fmt::format(" {:9.4f}", step.second);
    }
    return text + "\n";
}

std::string smoothTable(const std::vector<Row>& rows) {
    std::string text = fmt::format("\nGPU ms a frame with smoothEdges\n{}    Scrim\n", setupHeading);
    for (const Row& row : rows) text += fmt::format("{} {:8.3f}\n", setupColumns(row.setup), row.scrim);
    return text;
}

void addSteps(json::Value& entry, const Row& row) {
    if (row.steps.empty()) return;
    json::Value& steps = entry.set("stagesMs", json::Value::object());
    for (const auto& [name, time] : row.steps) steps.set(name, time);
}

std::string postTable(const std::vector<PostRow>& rows) {
    constexpr Size size;
    std::string text = fmt::format("\nPost-processing, GPU ms a frame at {}\n", nameOf(size));
    text += "look           copy     post   copies  bytes/px\n";
    for (const PostRow& row : rows) {
        text += fmt::format("{:<10} {:8.3f} {:8.3f} {:8.1f} {:9.2f}\n", row.look, row.copy, row.post,
                            row.post / row.copy, 1.0 * row.gpuBytes / size.width / size.height);
    }
    return text;
}

}  // namespace

std::string describe(const Setup& setup) {
    return fmt::format("{} x {}, width {}, {}{}", setup.characters, nameOf(setup.subject), setup.width,
                       nameOf(setup.size), setup.smoothEdges ? ", smooth edges" : "");
}

std::string toTable(const Results& results) {
    std::string text = fmt::format("{}\n\nGPU ms a frame, twins included\n{}", results.renderer, setupHeading);
    text += "    twins whole frame jump flood    Scrim  vs whole  vs flood  bytes/px  pixels\n";
    for (const Row& row : results.rows) {
        text += fmt::format(
            "{} {:8.3f} {:11.3f} {:10.3f} {:8.3f} {:8.1f}x {:8.1f}x {:9.2f}  {}\n", setupColumns(row.setup), row.twins,
            row.wholeFrame, row.jumpFlood, row.scrim, row.wholeFrame / row.scrim, row.jumpFlood / row.scrim,
            1.0 * row.gpuBytes / row.setup.size.width / row.setup.size.height, row.samePixels ? "same" : "DIFFERENT");
    }
    text += profileTable(results.rows);
    if (!results.smoothRows.empty()) text += smoothTable(results.smoothRows) + profileTable(results.smoothRows);
    if (!results.postRows.empty()) text += postTable(results.postRows);
    if (!results.cpuRows.empty()) text += "\nCPU ms a frame, twins aside\ncharacters   guarded unguarded\n";
    for (const CpuRow& row : results.cpuRows) {
        text += fmt::format("{:>10} {:9.4f} {:9.4f}\n", row.characters, row.guarded, row.unguarded);
    }
    if (const auto& row = results.instancing) {
        text += fmt::format(
            "\nCPU ms a frame for {} characters with their twins: {:.4f} drawn one by one, {:.4f} instanced; {} "
            "pixels\n",
            row->characters, row->listed, row->instanced, row->samePixels ? "the same" : "DIFFERENT");
    }
    return text;
}

std::string toJson(const Results& results) {
    using json::Value;
    Value rows = Value::array(), smoothRows = Value::array(), cpuRows = Value::array(), postRows = Value::array();
    for (const Row& row : results.rows) {
        Value& entry = rows.push(Value::object({{"characters", row.setup.characters},
                                                {"width", row.setup.width},
                                                {"size", nameOf(row.setup.size)},
                                                {"subject", nameOf(row.setup.subject)},
                                                {"twinsMs", row.twins},
                                                {"wholeFrameMs", row.wholeFrame},
                                                {"jumpFloodMs", row.jumpFlood},
                                                {"scrimMs", row.scrim},
                                                {"samePixels", row.samePixels},
                                                {"gpuBytes", row.gpuBytes}}));
        addSteps(entry, row);
    }
    for (const Row& row : results.smoothRows) {
        Value& entry = smoothRows.push(Value::object({{"characters", row.setup.characters},
                                                      {"width", row.setup.width},
                                                      {"subject", nameOf(row.setup.subject)},
                                                      {"scrimMs", row.scrim}}));
        addSteps(entry, row);
    }
    for (const CpuRow& row : results.cpuRows) {
        cpuRows.push(Value::object(
            {{"characters", row.characters}, {"guardedMs", row.guarded}, {"unguardedMs", row.unguarded}}));
    }
    for (const PostRow& row : results.postRows) {
        postRows.push(Value::object(
            {{"look", row.look}, {"copyMs", row.copy}, {"postMs", row.post}, {"gpuBytes", row.gpuBytes}}));
    }
    Value all = Value::object(
        {{"renderer", results.renderer}, {"rows", rows}, {"smooth", smoothRows}, {"cpu", cpuRows}, {"post", postRows}});
    if (const auto& row = results.instancing) {
        all.set("instancing", Value::object({{"characters", row->characters},
                                             {"listedMs", row->listed},
                                             {"instancedMs", row->instanced},
                                             {"samePixels", row->samePixels}}));
    }
    return json::write(all);
}

}  // namespace scrim::bench
