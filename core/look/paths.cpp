#include "look/paths.hpp"

#include <algorithm>

namespace scrim::look {
namespace {

constexpr bool windowsPaths = std::filesystem::path::preferred_separator != '/';

/// "//server/share" if the path starts with one, and else empty.
std::string shareOf(const std::filesystem::path& path) {
    if (!windowsPaths) return {};
    const std::string text = toUtf8(path);
    const std::size_t serverEnd = text.find('/', 2);
    if (!text.starts_with("//") || serverEnd == 2 || serverEnd == std::string::npos) return {};
    return text.substr(0, text.find('/', serverEnd + 1));
}

}  // namespace

std::filesystem::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string toUtf8(const std::filesystem::path& path) {
    // The generic form would drop one of the two slashes before a server's name.
    const std::u8string native = path.u8string();
    std::string text(native.begin(), native.end());
    if (windowsPaths) std::replace(text.begin(), text.end(), '\\', '/');
    return text;
}

std::filesystem::path pathIn(const std::filesystem::path& folder, const std::filesystem::path& path) {
    return shareOf(path).empty() ? folder / path : path;
}

std::filesystem::path plainPath(const std::filesystem::path& path) {
    const std::string share = shareOf(path);
    if (share.empty()) return path.lexically_normal();
    std::filesystem::path plain = pathFromUtf8(share);
    plain += pathFromUtf8(toUtf8(path).substr(share.size())).lexically_normal();
    return plain.make_preferred();
}

std::filesystem::path realFolder(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::path real = shareOf(folder).empty() ? std::filesystem::absolute(folder / ".", error) : folder;
    if (!error && shareOf(real).empty()) real = std::filesystem::weakly_canonical(real, error);
    real = plainPath(error ? pathIn(std::filesystem::current_path(error), folder) : real);
    return real.has_filename() ? real : real.parent_path();
}

std::filesystem::path relativePath(const std::filesystem::path& path, const std::filesystem::path& folder) {
    return shareOf(path) == shareOf(folder) ? path.lexically_proximate(folder) : path;
}

}  // namespace scrim::look
