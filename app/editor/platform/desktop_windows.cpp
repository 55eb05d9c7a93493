#include <windows.h>
// After windows.h, which they need.
#include <objbase.h>
#include <shellapi.h>

#include "editor/platform/desktop.hpp"

namespace scrim::editor {

bool openOnDesktop(const std::filesystem::path& file) {
    const bool hasCom = SUCCEEDED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE));
    const std::filesystem::path native = std::filesystem::path(file).make_preferred();
    constexpr INT_PTR lastErrorCode = 32;
    const HINSTANCE result = ShellExecuteW(nullptr, nullptr, native.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
    if (hasCom) CoUninitialize();
    return reinterpret_cast<INT_PTR>(result) > lastErrorCode;
}

}  // namespace scrim::editor
