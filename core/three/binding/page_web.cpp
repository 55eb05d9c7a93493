#include "three/binding/page.hpp"

#include <emscripten/emscripten.h>

// clang-format off
EM_JS(void, pageLog, (int isError, const char* code, const char* message, const char* path, const char* file, int line,
                      int column, const char* text), {
    Module["log"]({severity: isError ? "error" : "warning", code: UTF8ToString(code), message: UTF8ToString(message),
                   path: UTF8ToString(path), file: UTF8ToString(file), line: line, column: column,
                   text: UTF8ToString(text)});
})
EM_JS(void, pageDrawTwins, (const void* twins, int count), { Module["drawTwins"](twins, count); })
EM_JS(int, pageFileSize, (const char* path), {
    var bytes = Module["readFile"](UTF8ToString(path));
    return bytes ? bytes.length : -1;
})
EM_JS(void, pageCopyFile, (const char* path, char* bytes), {
    HEAPU8.set(Module["readFile"](UTF8ToString(path)), bytes);
})
// clang-format on

namespace scrim::three {

FrameRecord& frameRecord() {
    static FrameRecord record;
    return record;
}

void logToPage(const Problem& problem) {
    pageLog(problem.severity == Severity::Error, problem.code.c_str(), problem.message.c_str(), problem.path.c_str(),
            problem.file.c_str(), problem.line, problem.column, toString(problem).c_str());
}

void drawTwinsInPage(std::span<const TwinRecord> twins) {
    pageDrawTwins(twins.data(), static_cast<int>(twins.size()));
}

std::optional<std::string> readFileOfPage(const std::string& path) {
    const int size = pageFileSize(path.c_str());
    if (size < 0) return std::nullopt;
    std::string bytes(size, '\0');
    pageCopyFile(path.c_str(), bytes.data());
    return bytes;
}

}  // namespace scrim::three
