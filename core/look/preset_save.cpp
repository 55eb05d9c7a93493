// A preset's text, and its paths when it moves.
#include <algorithm>
#include <utility>

#include "json/keys.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"
#include "look/chain.hpp"
#include "look/files.hpp"
#include "look/preset.hpp"

namespace scrim::look {
namespace {

/// Moves the members of a typed object, key by key, into a tidy one.
class Tidier {
public:
    explicit Tidier(json::Value typed) : rest_(std::move(typed)) {}

    /// Null if the object has no such key.
    json::Value* take(std::string_view key) {
        json::Value* value = rest_.find(key);
        if (value == nullptr) return nullptr;
        json::Value& taken = tidy_.set(key, std::move(*value));
        rest_.erase(key);
        return &taken;
    }

    void takeFields(const Section& section) {
        for (const Field& field : section.fields) {
            json::Value* typed = take(field.key);
            if (typed == nullptr) continue;
            if (const auto value = readValue(field, *typed).value) *typed = toJson(field, *value);
        }
    }

    /// With the keys that nothing took at the end, as they were.
    json::Value finish() && {
        for (json::Member& member : rest_.members()) tidy_.members().push_back(std::move(member));
        return std::move(tidy_);
    }

private:
    json::Value rest_;
    json::Value tidy_ = json::Value::object();
};

/// A section's object, or a group's.
void tidyValues(json::Value& values, const Section& section, const json::CommentTree& comments) {
    if (const auto on = json::toBool(values)) values = *on;
    if (!values.isObject()) return;
    Tidier tidier(std::move(values));
    tidier.takeFields(section);
    if (json::Value* groups = &section == &silhouetteSection() ? tidier.take(groupsKey) : nullptr) {
        for (json::Member& group : groups->members()) {
            tidyValues(group.value, section, comments.of(groupsKey).of(group.key));
        }
        json::sortKeys(*groups);
    }
    values = std::move(tidier).finish();
    if (values.members().empty() && section.switchable() && !comments.anyInside()) values = true;
}

std::filesystem::path realFolderOf(const std::filesystem::path& file) {
    return realFolder(file.parent_path());
}

/// How `preset` names `target`: relative, unless they are on different drives.
std::string pathFrom(const std::filesystem::path& preset, const std::filesystem::path& target) {
    const std::filesystem::path whole = realFolderOf(target) / target.filename();
    const std::string text = toUtf8(relativePath(whole, realFolderOf(preset)));
    return builtInName(text).empty() ? text : std::string("./").append(text);
}

}  // namespace

std::string Preset::text() const {
    json::Value typed = root_;
    typed.set("version", formatVersion);
    Tidier tidier(std::move(typed));
    for (const std::string_view key : {"$schema", "version", "name"}) tidier.take(key);
    if (json::Value* base = tidier.take("base")) {
        if (const std::string_view name = builtInName(base->string()); !name.empty()) *base = name;
    }
    for (const Section& section : sections()) {
        if (section.key.empty()) {
            tidier.takeFields(section);
        } else if (json::Value* values = tidier.take(section.key)) {
            tidyValues(*values, section, comments_.of(section.key));
        }
    }
    json::Value tidy = std::move(tidier).finish();
    json::putComments(comments_, tidy);
    return json::write(tidy, json::Limits().bytes);
}

std::string Preset::saveText() const {
    return checkedText(text(), file_);
}

void Preset::moveTo(const std::filesystem::path& file) {
    if (realFolderOf(file) != realFolderOf(file_)) {
        for (const std::string_view key : {"base", "$schema"}) {
            json::Value* path = root_.find(key);
            const std::string_view text = path != nullptr ? json::trim(path->string()) : std::string_view();
            // A colon marks a URL or a drive.
            const bool relative = !text.empty() && text.find(':') == std::string_view::npos && !text.starts_with('/') &&
                                  !text.starts_with('\\') && builtInName(text).empty();
            if (relative) *path = pathFrom(file, fileNamedIn(file_, text));
        }
    }
    file_ = file;
    readingProblems_.clear();
}

void Preset::setBaseFile(const std::filesystem::path& baseFile) {
    setBase(pathFrom(file_, baseFile));
}

}  // namespace scrim::look
