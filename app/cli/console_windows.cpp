#include <windows.h>
// After windows.h, which it needs.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <cstdio>
#include <filesystem>

#include "cli/console.hpp"

namespace scrim::cli {

std::vector<std::string> openConsole(int /*argc*/, char** /*argv*/) {
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdout), _O_BINARY);

    // main()'s own arguments are in the ANSI code page, which cannot spell every path.
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) {
        const std::u8string text = std::filesystem::path(wide[index]).u8string();
        arguments.emplace_back(text.begin(), text.end());
    }
    LocalFree(wide);
    return arguments;
}

bool errorsGoToTerminal() {
    return _isatty(_fileno(stderr)) != 0;
}

}  // namespace scrim::cli
