// saveFile(), Spool, and the checks of outputs.hpp, which must see a destination as it does.
#include <fmt/core.h>

#include <cerrno>
#include <fstream>
#include <random>

#include "io/file.hpp"
#include "io/outputs.hpp"
#include "io/platform.hpp"
#include "io/spool.hpp"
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

/// What tells one destination from another, so that many can be compared without going back to the disk.
class Whereabouts {
public:
    explicit Whereabouts(const Destination& destination) {
        const bool exists = fs::exists(destination.status);
        identity_ = platform::identityOf(exists ? destination.file : destination.file.parent_path());
        if (!exists) name_ = destination.file.filename();
    }

    bool isSameAs(const Whereabouts& other) const {
        return identity_ && identity_ == other.identity_ && platform::sameName(name_, other.name_);
    }

private:
    std::optional<platform::Identity> identity_;  ///< Of its folder, if it does not exist.
    fs::path name_;                               ///< Empty if it does.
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

std::error_code errorUnless(bool succeeded) {
    return succeeded ? std::error_code() : std::error_code(errno, std::generic_category());
}

std::error_code writeToDevice(const fs::path& device, const platform::Content& content) {
    std::ofstream stream(device, std::ios::binary);
    return content.pour([&](std::string_view bytes) {
        return errorUnless(stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size())).flush().good());
    });
}

void saveContent(const fs::path& file, const platform::Content& content) {
    const Destination destination = writableDestination(file);
    std::error_code error;
    if (destination.descriptor) {
        error = content.pour(
            [&](std::string_view bytes) { return platform::writeToDescriptor(*destination.descriptor, bytes); });
    } else if (destination.isStream()) {
        error = writeToDevice(file, content);
    } else {
        const fs::path folder = destination.file.parent_path();
        removeAbandonedDrafts(folder);
        error = platform::replaceThrough(folder / draftName(std::random_device{}()), destination.file, content);
    }
    if (error) failToSave(file, error.message());
}

}  // namespace

void saveFile(const fs::path& file, std::string_view bytes) {
    saveContent(file, {bytes.size(), [bytes](const platform::Write& write) { return write(bytes); }});
}

Spool::Spool(fs::path file) : file_(std::move(file)) {
    // The temporary folder is often in memory.
    const Destination destination = writableDestination(file_);
    const fs::path folder = destination.isStream() ? fs::temp_directory_path() : destination.file.parent_path();
    stream_ = platform::openScratch(folder / draftName(std::random_device{}()));
    if (!stream_) failToSave(file_, errorUnless(false).message());
}

Spool::~Spool() {
    std::fclose(stream_);
}

void Spool::append(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size() || std::fflush(stream_) != 0)
        failToSave(file_, errorUnless(false).message());
    size_ += bytes.size();
}

void Spool::saveAfter(std::string_view head) {
    const auto pour = [&](const platform::Write& write) {
        std::error_code error = write(head);
        if (!error) error = errorUnless(std::fseek(stream_, 0, SEEK_SET) == 0);
        std::string piece(1 << 20, '\0');
        while (!error && !std::feof(stream_)) {
            const std::size_t count = std::fread(piece.data(), 1, piece.size(), stream_);
            error = std::ferror(stream_) ? errorUnless(false) : write({piece.data(), count});
        }
        return error;
    };
    saveContent(file_, {head.size() + size_, pour});
}

bool sameFile(const fs::path& one, const fs::path& other) {
    return Whereabouts(Destination(one)).isSameAs(Whereabouts(Destination(other)));
}

void checkWritable(const fs::path& file) {
    writableDestination(file);
}

void checkOutputs(const std::vector<UsedFile>& outputs, const std::vector<UsedFile>& inputs) {
    struct Taken {
        Whereabouts whereabouts;
        const std::string* role;
        bool isOutputStream = false;
    };
    std::vector<Taken> taken;
    for (const UsedFile& input : inputs) {
        if (!input.path.empty()) taken.push_back({Whereabouts(Destination(input.path)), &input.role});
    }
    for (const UsedFile& output : outputs) {
        if (output.path.empty()) continue;
        const Destination destination(output.path);
        Taken own{Whereabouts(destination), &output.role, destination.isStream()};
        for (const Taken& other : taken) {
            // Two that are written to one stream follow each other.
            if (!own.whereabouts.isSameAs(other.whereabouts) || (own.isOutputStream && other.isOutputStream)) continue;
            failToSave(output.path, fmt::format("this is {}. Choose another name for {}", *other.role, output.role),
                       "same-file");
        }
        checkWritable(output.path);
        taken.push_back(std::move(own));
    }
}

}  // namespace scrim::io
