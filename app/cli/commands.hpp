// Each is defined in the file of its name. To add one, declare it here and list it in allCommands().
#pragma once

#include <vector>

#include "cli/command.hpp"

namespace scrim::cli {

Command auditCommand();
Command benchCommand();
Command checkCommand();
Command editCommand();
Command exportCommand();
Command infoCommand();
Command renderCommand();
Command schemaCommand();

/// In the order of --help. The one with an empty name runs when no command is given.
inline std::vector<Command> allCommands() {
    return {
        editCommand(), renderCommand(), checkCommand(),  exportCommand(),
        infoCommand(), auditCommand(),  schemaCommand(), benchCommand(),
    };
}

}  // namespace scrim::cli
