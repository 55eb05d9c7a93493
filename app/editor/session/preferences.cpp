#include "editor/session/preferences.hpp"

#include <algorithm>

#include "io/file.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"

namespace scrim::editor {
namespace {

constexpr std::size_t maxRecentFiles = 12;

json::Value readPreferenceFile(const std::filesystem::path& file) {
    try {
        std::vector<Problem> ignored;
        return json::read(io::readFile(file, json::Limits{}.bytes), "", ignored).value_or(json::Value());
    } catch (const Error&) {
        return {};
    }
}

/// Each with its key, and a number with its range.
void visitPlainValues(auto& preferences, const auto& visit) {
    visit("windowWidth", preferences.windowWidth, 640, 16384);
    visit("windowHeight", preferences.windowHeight, 400, 16384);
    visit("maximized", preferences.maximized);
    visit("zoom", preferences.zoom, smallestZoom, largestZoom);
    visit("leftPanel", preferences.leftPanel);
    visit("bottomPanel", preferences.bottomPanel);
    visit("leftWidth", preferences.leftWidth, 1, 16384);
    visit("rightWidth", preferences.rightWidth, 1, 16384);
    visit("bottomHeight", preferences.bottomHeight, 1, 16384);
    visit("quality", preferences.quality);
    visit("adaptiveScale", preferences.adaptiveScale);
    visit("welcome", preferences.welcome);
    visit("snaps", preferences.snaps);
    visit("snapMetres", preferences.snapMetres, finestSnap, widestSnapMetres);
    visit("snapDegrees", preferences.snapDegrees, finestSnap, widestSnapDegrees);
}

Preferences preferencesIn(const json::Value& root) {
    Preferences loaded;
    visitPlainValues(loaded, [&]<class Value>(std::string_view key, Value& target, double min = 0, double max = 0) {
        const json::Value* value = root.find(key);
        if constexpr (std::is_same_v<Value, std::string>) {
            if (value && value->isString()) target = value->string();
        } else if constexpr (std::is_same_v<Value, bool>) {
            if (value && value->isBool()) target = value->boolean();
        } else if (value && value->number() >= min && value->number() <= max) {
            target = static_cast<Value>(value->number());
        }
    });
    if (const json::Value* folder = root.find("lastFolder")) loaded.lastFolder = io::pathFromUtf8(folder->string());
    if (const json::Value* recent = root.find("recentFiles")) {
        for (auto entry = recent->items().rbegin(); entry != recent->items().rend(); ++entry) {
            if (!entry->string().empty()) loaded.addRecent(io::pathFromUtf8(entry->string()));
        }
    }
    if (const json::Value* exports = root.find("exports")) {
        for (const json::Value& entry : exports->items()) {
            const json::Value* look = entry.find("look");
            const json::Value* place = entry.find("to");
            if (!look || !place || look->string().empty() || place->string().empty()) continue;
            loaded.exports[io::pathFromUtf8(look->string())] = io::pathFromUtf8(place->string());
        }
    }
    return loaded;
}

/// Makes the changes to `saved`'s lists that led from `before` to `now`.
void carryListChanges(const Preferences& before, const Preferences& now, Preferences& saved) {
    // The files that were not opened again stand at the end, in their old order.
    auto opened = now.recentFiles.rbegin();
    for (auto old = before.recentFiles.rbegin(); old != before.recentFiles.rend(); ++old) {
        if (opened != now.recentFiles.rend() && *opened == *old) ++opened;
    }
    for (; opened != now.recentFiles.rend(); ++opened) saved.addRecent(*opened);

    for (const auto& [look, place] : before.exports) {
        if (!now.exports.contains(look)) saved.exports.erase(look);
    }
    for (const auto& [look, place] : now.exports) {
        const auto old = before.exports.find(look);
        if (old == before.exports.end() || old->second != place) saved.rememberExport(look, place);
    }
}

}  // namespace

void Preferences::addRecent(const std::filesystem::path& file) {
    const std::filesystem::path normal = io::normalPath(file);
    std::erase(recentFiles, normal);
    recentFiles.insert(recentFiles.begin(), normal);
    recentFiles.resize(std::min(recentFiles.size(), maxRecentFiles));
}

void Preferences::rememberExport(const std::filesystem::path& look, const std::filesystem::path& place) {
    std::erase_if(exports, [&](const auto& entry) { return entry.second == place; });
    if (!look.empty()) exports[look] = place;
}

void Preferences::resetLayout() {
    const Preferences usual;
    zoom = usual.zoom;
    leftPanel = usual.leftPanel;
    bottomPanel = usual.bottomPanel;
    leftWidth = usual.leftWidth;
    rightWidth = usual.rightWidth;
    bottomHeight = usual.bottomHeight;
}

Preferences Preferences::load(const std::filesystem::path& file) {
    return preferencesIn(readPreferenceFile(file));
}

void Preferences::save(const std::filesystem::path& file, const Preferences& before) const {
    const json::Value saved = readPreferenceFile(file);
    Preferences lists = saved.isObject() ? preferencesIn(saved) : *this;
    carryListChanges(before, *this, lists);
    json::Value recent = json::Value::array();
    for (const std::filesystem::path& path : lists.recentFiles) recent.push(io::toUtf8(path));
    std::error_code reportedBySave;
    std::filesystem::create_directories(file.parent_path(), reportedBySave);
    json::Value root = json::Value::object({{"lastFolder", io::toUtf8(lastFolder)}, {"recentFiles", recent}});
    json::Value& places = root.set("exports", json::Value::array());
    for (const auto& [look, place] : lists.exports)
        places.push(json::Value::object({{"look", io::toUtf8(look)}, {"to", io::toUtf8(place)}}));
    visitPlainValues(*this, [&](std::string_view key, const auto& value, auto...) { root.set(key, value); });
    io::saveFile(file, json::write(root));
}

}  // namespace scrim::editor
