#include "bench/bench.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "cli/commands.hpp"

namespace scrim::cli {

Command benchCommand() {
    struct State {
        bench::Options options;
        std::string api = "opengl";
        bool json = false;
    };
    const auto state = std::make_shared<State>();
    return {"bench",
            "Time the silhouette pass beside a whole-frame baseline and jump flooding",
            {{.name = "--api",
              .help = "The back end to time",
              .target = &state->api,
              .valueName = "API",
              .choices = {"opengl", "vulkan"}},
             {.name = "--quick", .help = "Three rows and few frames", .target = &state->options.quick},
             {.name = "--profile", .help = "Time each step of the pass too", .target = &state->options.profile},
             {.name = "--json", .help = "Print JSON", .target = &state->json}},
            [state] {
                state->options.vulkan = state->api == "vulkan";
                const bench::Results results = bench::run(state->options, [](const bench::Setup& setup) {
                    fmt::print(stderr, "measuring {}\n", bench::describe(setup));
                });
                printOutput(state->json ? bench::toJson(results) : bench::toTable(results));
                const auto same = [](const auto& row) { return row.samePixels; };
                if (results.instancing && !same(*results.instancing)) return exitBadInput;
                return std::all_of(results.rows.begin(), results.rows.end(), same) ? exitSuccess : exitBadInput;
            }};
}

}  // namespace scrim::cli
