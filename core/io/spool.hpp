#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string_view>

namespace scrim::io {

/// Gathers on the disk the bytes of a file that may be too large for memory. Until they are saved the file is
/// untouched, and nothing else is left in its folder, however the process ends. All throw as saveFile() does.
class Spool {
public:
    explicit Spool(std::filesystem::path file);
    ~Spool();
    Spool(const Spool&) = delete;
    Spool& operator=(const Spool&) = delete;

    void append(std::string_view bytes);
    std::uintmax_t size() const { return size_; }
    /// As saveFile(): `head`, and then all that was appended.
    void saveAfter(std::string_view head);

private:
    std::filesystem::path file_;
    std::FILE* stream_ = nullptr;
    std::uintmax_t size_ = 0;
};

}  // namespace scrim::io
