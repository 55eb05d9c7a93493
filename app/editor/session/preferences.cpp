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

}  // namespace

void Preferences::addRecent(const std::filesystem::path& file) {
    const std::filesystem::path normal = io::normalPath(file);
    std::erase(recentFiles, normal);
    recentFiles.insert(recentFiles.begin(), normal);
    recentFiles.resize(std::min(recentFiles.size(), maxRecentFiles));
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
    const json::Value root = readPreferenceFile(file);
    const auto number = [&]<class Number>(std::string_view key, Number& target, double min, double max) {
        const json::Value* value = root.find(key);
        if (value && value->number() >= min && value->number() <= max) target = static_cast<Number>(value->number());
    };
    const auto flag = [&](std::string_view key, bool& target) {
        if (const json::Value* value = root.find(key); value && value->isBool()) target = value->boolean();
    };
    const auto text = [&](std::string_view key, std::string& target) {
        if (const json::Value* value = root.find(key); value && value->isString()) target = value->string();
    };

    Preferences loaded;
    number("windowWidth", loaded.windowWidth, 640, 16384);
    number("windowHeight", loaded.windowHeight, 400, 16384);
    flag("maximized", loaded.maximized);
    number("zoom", loaded.zoom, smallestZoom, largestZoom);
    text("leftPanel", loaded.leftPanel);
    text("bottomPanel", loaded.bottomPanel);
    number("leftWidth", loaded.leftWidth, 1, 16384);
    number("rightWidth", loaded.rightWidth, 1, 16384);
    number("bottomHeight", loaded.bottomHeight, 1, 16384);
    text("quality", loaded.quality);
    flag("adaptiveScale", loaded.adaptiveScale);
    if (const json::Value* folder = root.find("lastFolder")) loaded.lastFolder = io::pathFromUtf8(folder->string());
    if (const json::Value* recent = root.find("recentFiles")) {
        for (auto entry = recent->items().rbegin(); entry != recent->items().rend(); ++entry) {
            if (!entry->string().empty()) loaded.addRecent(io::pathFromUtf8(entry->string()));
        }
    }
    return loaded;
}

void Preferences::save(const std::filesystem::path& file) const {
    json::Value recent = json::Value::array();
    for (const std::filesystem::path& path : recentFiles) recent.push(io::toUtf8(path));
    std::error_code reportedBySave;
    std::filesystem::create_directories(file.parent_path(), reportedBySave);
    io::saveFile(file, json::write(json::Value::object({
                           {"windowWidth", windowWidth},
                           {"windowHeight", windowHeight},
                           {"maximized", maximized},
                           {"zoom", zoom},
                           {"leftPanel", leftPanel},
                           {"bottomPanel", bottomPanel},
                           {"leftWidth", leftWidth},
                           {"rightWidth", rightWidth},
                           {"bottomHeight", bottomHeight},
                           {"quality", quality},
                           {"adaptiveScale", adaptiveScale},
                           {"lastFolder", io::toUtf8(lastFolder)},
                           {"recentFiles", recent},
                       })));
}

}  // namespace scrim::editor
