// Measures the silhouette pass beside two baselines, and post-processing beside a copy.
// docs/performance.md gives the method.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace scrim::bench {

enum class Subject { Ellipsoids, Skinned, InPlainSight, OffScreen };

struct Size {
    int width = 1920;
    int height = 1080;
};

struct Setup {
    int characters = 1;
    int width = 2;  ///< Of the outline.
    Size size;
    Subject subject = Subject::Ellipsoids;
    bool smoothEdges = false;
};

/// GPU milliseconds a frame, each with the twins.
struct Row {
    Setup setup;
    double twins = 0, wholeFrame = 0, jumpFlood = 0, scrim = 0;
    bool samePixels = false;
    std::size_t gpuBytes = 0;
    /// With Options::profile: the pass's time in each of its steps, by name.
    std::vector<std::pair<const char*, double>> steps;
};

/// Milliseconds inside the pass's draw(), with twins that draw nothing.
struct CpuRow {
    int characters = 0;
    double guarded = 0;
    double unguarded = 0;  ///< With restoreGlState off. Vulkan has no guard, so there the two are one figure.
};

/// CPU milliseconds for the pass with its twins' draws.
struct InstancingRow {
    int characters = 0;
    double listed = 0;     ///< A draw for each.
    double instanced = 0;  ///< One draw, with Twins::codes.
    bool samePixels = false;
};

/// GPU milliseconds for one frame of the default Size.
struct PostRow {
    std::string look;
    double copy = 0, post = 0;
    std::size_t gpuBytes = 0;
};

struct Results {
    std::string renderer;
    std::vector<Row> rows;
    /// Some of `rows` again with smooth edges, which no baseline draws.
    std::vector<Row> smoothRows;
    std::vector<CpuRow> cpuRows;
    std::optional<InstancingRow> instancing;
    std::vector<PostRow> postRows;
};

struct Options {
    bool vulkan = false;  ///< For the pass and the twins. The baselines are always OpenGL's.
    bool quick = false;
    bool profile = false;
};

/// Makes a context of its own. `progress` is called before each row.
Results run(const Options& options, const std::function<void(const Setup&)>& progress);

std::string describe(const Setup& setup);
std::string toTable(const Results& results);
std::string toJson(const Results& results);

}  // namespace scrim::bench
