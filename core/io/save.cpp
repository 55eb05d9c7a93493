// saveFile(), and the checks of outputs.hpp, which must see a destination as it does.
#include <fmt/core.h>

#include <cerrno>
#include <fstream>
#include <random>

#include "io/file.hpp"
#include "io/outputs.hpp"
#include "io/platform.hpp"
#include "scrim/problem.hpp"

namespace scrim::io {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void failToSave(const fs::path& file, const std::string& cause, const char* code = "file-unwritable") {
    throw Error({Problem{.code = code, .message = fmt::format("Could not save: {}.", cause), .file = toUtf8(file)}});
}

/// Where the bytes that are saved under a name go.
struct Destination {
    explicit Destination(const fs::path& name) : file(normalPath(name)) {
        // One link at a time, since the last may lead to nothing yet, and /dev/stdout leads on to a file.
        constexpr int mostLinks = 40;
        std::error_code ignored;
        for (int link = 0; link < mostLinks && fs::is_symlink(file, ignored); ++link) {
            descriptor = platform::descriptorNamed(file);
            if (descriptor) break;
            file = normalPath(file.parent_path() / fs::read_symlink(file, ignored));
        }
        status = fs::status(file, error);
    }

    /// It is written to, and not replaced.
    bool isStream() const { return descriptor || fs::is_other(status); }

    fs::path file;
    std::optional<int> descriptor;
    fs::file_status status;
    std::error_code error;  ///< Why there is no status.
};

Destination writableDestination(const fs::path& name) {
    Destination destination(name);
    if (!fs::status_known(destination.status)) failToSave(name, destination.error.message());
    if (fs::is_directory(destination.status) || !name.has_filename()) failToSave(name, "this is a folder");
    if (destination.isStream()) return destination;

    std::error_code error;
    const fs::path folder = destination.file.parent_path();
    if (!fs::is_directory(folder, error)) failToSave(name, "its folder does not exist");
    // Renaming needs only the folder's permission, and would pass over the file's own.
    if (fs::exists(destination.status)) {
        constexpr fs::perms anyWrite = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
        if ((destination.status.permissions() & anyWrite) == fs::perms::none) failToSave(name, "the file is read-only");
        error = platform::whyUnwritable(destination.file);
    }
    if (!error) error = platform::whyUnwritable(folder);
    if (error) failToSave(name, error.message());
    return destination;
}

fs::path draftName(unsigned number) {
    return fmt::format(".scrim-{:08x}.tmp", number);
}

/// Those of saves that were killed.
void removeAbandonedDrafts(const fs::path& folder) {
    const fs::path pattern = draftName(0);
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        fs::path::string_type name = entry->path().filename().native();
        if (name.size() != pattern.native().size()) continue;
        for (std::size_t at = 0; at < name.size(); ++at) {
            const bool isDigit = (name[at] >= '0' && name[at] <= '9') || (name[at] >= 'a' && name[at] <= 'f');
            if (isDigit && pattern.native()[at] == '0') name[at] = '0';
        }
        if (name == pattern.native()) platform::removeIfAbandoned(entry->path());
    }
}

std::error_code writeToDevice(const fs::path& device, std::string_view bytes) {
    std::ofstream stream(device, std::ios::binary);
    if (stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size())).flush()) return {};
    return {errno, std::generic_category()};
}

}  // namespace

void saveFile(const fs::path& file, std::string_view bytes) {
    const Destination destination = writableDestination(file);
    std::error_code error;
    if (destination.descriptor) {
        error = platform::writeToDescriptor(*destination.descriptor, bytes);
    } else if (destination.isStream()) {
        error = writeToDevice(file, bytes);
    } else {
        const fs::path folder = destination.file.parent_path();
        removeAbandonedDrafts(folder);
        error = platform::replaceThrough(folder / draftName(std::random_device{}()), destination.file, bytes);
    }
    if (error) failToSave(file, error.message());
}

bool sameFile(const fs::path& one, const fs::path& other) {
    const fs::path first = Destination(one).file;
    const fs::path second = Destination(other).file;
    std::error_code ignored;
    if (fs::exists(first, ignored) || fs::exists(second, ignored)) return platform::sameIdentity(first, second);
    return platform::sameName(first.filename(), second.filename()) &&
           platform::sameIdentity(first.parent_path(), second.parent_path());
}

void checkWritable(const fs::path& file) {
    writableDestination(file);
}

void checkOutputs(const std::vector<UsedFile>& outputs, const std::vector<UsedFile>& inputs) {
    for (auto output = outputs.begin(); output != outputs.end(); ++output) {
        if (output->path.empty()) continue;
        const auto refuseIfSame = [&](const UsedFile& other) {
            if (other.path.empty() || !sameFile(output->path, other.path)) return;
            failToSave(output->path, fmt::format("this is {}. Choose another name for {}", other.role, output->role),
                       "same-file");
        };
        for (const UsedFile& input : inputs) refuseIfSame(input);
        const bool isStream = writableDestination(output->path).isStream();
        for (auto earlier = outputs.begin(); earlier != output; ++earlier) {
            // Two that are written to one stream follow each other.
            if (!isStream || !Destination(earlier->path).isStream()) refuseIfSame(*earlier);
        }
    }
}

}  // namespace scrim::io
