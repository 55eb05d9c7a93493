#include <memory>

#include "cli/commands.hpp"
#include "editor/editor.hpp"

namespace scrim::cli {

Command editCommand() {
    const auto files = std::make_shared<std::vector<std::filesystem::path>>();
    return {"",
            "Without a command it opens the editor.",
            {{.name = "FILE", .help = "Stages, looks and models to open; with none, the demo", .target = files.get()}},
            [files] {
                editor::runEditor(*files);
                return exitSuccess;
            }};
}

}  // namespace scrim::cli
