#include "editor/document/autosave.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <utility>
#include <vector>

#include "json/reader.hpp"
#include "json/writer.hpp"
#include "stage/stage_file.hpp"

namespace scrim::editor {
namespace {

std::filesystem::path lockOf(std::filesystem::path autosave) {
    return autosave.replace_extension(".lock");
}

json::Value partToJson(const Recovery::Part& part) {
    return json::Value::object({{"file", io::toUtf8(part.file)},
                                {"dirty", part.dirty},
                                {"text", part.text},
                                {"fingerprint", part.fingerprint}});
}

std::optional<Recovery::Part> partFromJson(const json::Value* part) {
    if (!part || !part->find("file") || !part->find("dirty") || !part->find("text")) return std::nullopt;
    const json::Value* fingerprint = part->find("fingerprint");
    return Recovery::Part{io::pathFromUtf8(part->find("file")->string()), part->find("text")->string(),
                          part->find("dirty")->boolean(), fingerprint ? fingerprint->string() : ""};
}

std::optional<Recovery> readAutosave(const std::filesystem::path& file) {
    constexpr std::size_t maxBytes = 4 * stage::maxStageBytes;
    try {
        std::vector<Problem> ignored;
        const std::optional<json::Value> root =
            json::read(io::readFile(file, maxBytes), {}, ignored, {.bytes = maxBytes});
        const auto look = partFromJson(root ? root->find("look") : nullptr);
        const auto stage = partFromJson(root ? root->find("stage") : nullptr);
        if (!look || !stage) return std::nullopt;
        return Recovery{*look, *stage};
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace

bool Autosave::Slot::claim(const std::filesystem::path& autosave) {
    auto attempt = std::make_unique<io::FileLock>(lockOf(autosave));
    if (!attempt->held()) return false;
    *this = {autosave, std::move(attempt)};
    return true;
}

void Autosave::Slot::release(bool removeFile) {
    if (!lock) return;
    std::error_code ignored;
    if (removeFile) std::filesystem::remove(file, ignored);
    lock.reset();
    std::filesystem::remove(lockOf(file), ignored);
}

Autosave::Autosave(std::filesystem::path folder) : folder_(std::move(folder)) {
    if (!folder_.empty()) findRecovery();
}

Autosave::~Autosave() {
    own_.release(false);
    orphan_.release(false);
}

void Autosave::findRecovery() {
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder_, error), end; entry != end; entry.increment(error)) {
        const std::optional<io::FileStamp> stamp = io::stampOf(entry->path());
        if (stamp && entry->path().extension() == ".json") found.emplace_back(stamp->written, entry->path());
    }
    std::sort(found.rbegin(), found.rend());
    for (const auto& [written, file] : found) {
        if (!orphan_.claim(file)) continue;
        recovery_ = readAutosave(file);
        if (recovery_) {
            recovery_->written = written;
            return;
        }
        orphan_.release(false);
    }
}

void Autosave::write(const Recovery& work) {
    if (folder_.empty()) return;
    std::error_code ignored;
    std::filesystem::create_directories(folder_, ignored);
    if (!own_.lock) {
        std::random_device random;
        const std::filesystem::path file = folder_ / fmt::format("{:08x}{:08x}.json", random(), random());
        if (!own_.claim(file)) {
            throw Error(
                {{.code = "file-unwritable", .message = "Could not create a file here.", .file = io::toUtf8(folder_)}});
        }
    }
    io::saveFile(
        own_.file,
        json::write(json::Value::object({{"look", partToJson(work.look)}, {"stage", partToJson(work.stage)}})));
}

void Autosave::clear() {
    own_.release(true);
}

void Autosave::stop() {
    clear();
    folder_.clear();
}

void Autosave::discardRecovery() {
    orphan_.release(true);
    recovery_.reset();
}

void Autosave::adoptRecovery() {
    clear();
    own_ = std::exchange(orphan_, {});
    recovery_.reset();
}

}  // namespace scrim::editor
