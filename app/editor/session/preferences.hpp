#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace scrim::editor {

/// What the editor remembers between runs. Lengths are logical pixels.
struct Preferences {
    int windowWidth = 0;  ///< 0 suits the screen.
    int windowHeight = 0;
    bool maximized = false;
    float zoom = 1;

    std::string leftPanel;  ///< A panel's title; empty while that side is closed.
    std::string bottomPanel = "Timeline";
    float leftWidth = 290;
    float rightWidth = 356;
    float bottomHeight = 140;

    std::string quality;  ///< Empty suits the graphics card.
    bool adaptiveScale = true;
    bool welcome = true;

    bool snaps = false;  ///< Ctrl does the other.
    float snapMetres = 0.25F;
    float snapDegrees = 15;

    std::vector<std::filesystem::path> recentFiles;  ///< The latest first.
    std::filesystem::path lastFolder;
    /// By a look's file, where it was last exported to.
    std::map<std::filesystem::path, std::filesystem::path> exports;

    bool operator==(const Preferences&) const = default;

    void addRecent(const std::filesystem::path& file);
    /// With no look, the place is nobody's.
    void rememberExport(const std::filesystem::path& look, const std::filesystem::path& place);
    void resetLayout();

    /// A value that is missing or makes no sense keeps its default, as all do if the file is missing or broken.
    static Preferences load(const std::filesystem::path& file);
    /// Another editor may have written the file too, so its lists take only what has changed in these since `before`.
    /// Throws scrim::Error.
    void save(const std::filesystem::path& file, const Preferences& before) const;
};

inline constexpr float finestSnap = 1.0F / 128;
inline constexpr float widestSnapMetres = 1000;
inline constexpr float widestSnapDegrees = 180;
inline constexpr float smallestZoom = 0.75F;
inline constexpr float largestZoom = 3;

}  // namespace scrim::editor
