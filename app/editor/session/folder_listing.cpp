#include "editor/session/folder_listing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "io/file.hpp"
#include "json/keys.hpp"

namespace scrim::editor {
namespace {

/// In lower case, with each run of digits padded so that it sorts as a number.
std::string naturalKey(std::string_view name) {
    constexpr std::size_t paddedDigits = 20;
    std::string key;
    while (!name.empty()) {
        const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
        if (digits == 0) {
            key += static_cast<char>(std::tolower(static_cast<unsigned char>(name.front())));
        } else {
            key.append(paddedDigits - std::min(digits, paddedDigits), '0').append(name.substr(0, digits));
        }
        name.remove_prefix(std::max<std::size_t>(digits, 1));
    }
    return key;
}

std::filesystem::path homeFolder() {
#ifdef _WIN32
    const wchar_t* home = _wgetenv(L"USERPROFILE");
#else
    const char* home = std::getenv("HOME");
#endif
    return home ? std::filesystem::path(home) : std::filesystem::path();
}

}  // namespace

FolderListing listFolder(const std::filesystem::path& folder, std::span<const std::string> extensions) {
    std::vector<std::pair<std::string, FolderEntry>> keyed;
    std::error_code failure;
    for (std::filesystem::directory_iterator file(folder, failure), end; !failure && file != end;
         file.increment(failure)) {
        std::error_code ignored;
        FolderEntry entry{.name = io::toUtf8(file->path().filename()), .isFolder = file->is_directory(ignored)};
        const bool wanted = std::count(extensions.begin(), extensions.end(), io::extensionOf(file->path())) > 0;
        if (entry.name.starts_with('.') || !(entry.isFolder || (wanted && file->is_regular_file(ignored)))) continue;
        entry.bytes = entry.isFolder ? 0 : file->file_size(ignored);
        entry.written = file->last_write_time(ignored);
        std::string key = (entry.isFolder ? "0" : "1") + naturalKey(entry.name);
        keyed.emplace_back(std::move(key), std::move(entry));
    }
    std::sort(keyed.begin(), keyed.end(), [](const auto& a, const auto& b) { return a.first < b.first; });

    FolderListing listing{.failure = failure ? failure.message() : ""};
    for (auto& entry : keyed) listing.entries.push_back(std::move(entry.second));
    return listing;
}

std::vector<Place> usualPlaces() {
    std::vector<Place> places;
    if (const std::filesystem::path home = homeFolder(); !home.empty()) {
        places.push_back({"Home", home});
        for (const char* name : {"Desktop", "Documents", "Downloads"}) places.push_back({name, home / name});
    }
#ifdef _WIN32
    for (char letter = 'C'; letter <= 'Z'; ++letter) {
        const std::string drive{letter, ':'};
        places.push_back({drive, drive + "/"});
    }
#else
    places.push_back({"Computer", "/"});
#endif
    std::erase_if(places, [](const Place& place) {
        std::error_code ignored;
        return !std::filesystem::is_directory(place.folder, ignored);
    });
    return places;
}

std::filesystem::path resolveTypedPath(std::string_view typed, const std::filesystem::path& folder) {
    typed = json::trim(typed);
    if (typed.size() >= 2 && typed.front() == '"' && typed.back() == '"') typed = typed.substr(1, typed.size() - 2);
    if (typed == "~") return homeFolder();
    if (typed.starts_with("~/")) return io::normalPath(homeFolder() / io::pathFromUtf8(typed.substr(2)));
    return io::normalPath(io::pathIn(folder, io::pathFromUtf8(typed)));
}

std::string describeBytes(std::uintmax_t bytes) {
    if (bytes < 1000) return fmt::format("{} B", bytes);
    const auto size = static_cast<double>(bytes);
    if (size < 999.5e3) return fmt::format("{:.0f} kB", size / 1e3);
    return size < 999.95e6 ? fmt::format("{:.1f} MB", size / 1e6) : fmt::format("{:.1f} GB", size / 1e9);
}

std::string describeAge(std::filesystem::file_time_type written) {
    if (written == std::filesystem::file_time_type::min()) return "";
    static constexpr std::pair<long long, const char*> units[] = {
        {525600, "year"}, {43800, "month"}, {1440, "day"}, {60, "hour"}, {1, "minute"}};
    const long long minutes =
        std::chrono::duration_cast<std::chrono::minutes>(std::filesystem::file_time_type::clock::now() - written)
            .count();
    for (const auto& [length, name] : units) {
        const long long count = minutes / length;
        if (count > 0) return fmt::format("{} {}{} ago", count, name, count == 1 ? "" : "s");
    }
    return "just now";
}

}  // namespace scrim::editor
