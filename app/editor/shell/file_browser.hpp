#pragma once

#include <functional>
#include <optional>
#include <set>

#include "editor/platform/input.hpp"
#include "editor/session/folder_listing.hpp"
#include "editor/session/preferences.hpp"

namespace scrim::editor {

/// A dialog for choosing files to open, or a file to write.
class FileBrowser {
public:
    enum class Mode { OpenOne, OpenMany, Save };

    struct Request {
        std::string title;
        std::string action;  ///< The main button: "Open".
        Mode mode = Mode::OpenOne;
        std::vector<std::string> extensions;  ///< ".json". A name that is saved without one gets the first.
        /// A file or a bare name to start from. Without a folder in it, the browser starts where it last was.
        std::filesystem::path suggestion;
        std::function<void(const std::vector<std::filesystem::path>& files)> chosen;
    };

    explicit FileBrowser(Preferences& preferences) : preferences_(preferences) {}

    void open(Request request);
    bool isOpen() const { return request_.has_value(); }
    void draw(std::span<const KeyPress> presses);

private:
    void enter(const std::filesystem::path& folder);
    void accept();
    void acceptForSaving(std::filesystem::path file);
    void choose(const FolderEntry& entry);
    void stepSelection(int step);
    std::vector<const FolderEntry*> shownEntries() const;

    void drawPathBar();
    void drawBreadcrumbs(float width);
    void drawNewFolder();
    void drawPlaces();
    void drawEntries();
    void drawEntry(const FolderEntry& entry);
    void drawFooter();

    Preferences& preferences_;
    std::optional<Request> request_;
    std::filesystem::path folder_;
    std::optional<std::filesystem::path> nextFolder_;  ///< Entered once the listing is no longer being walked.
    FolderListing listing_;
    std::vector<Place> places_;
    std::set<std::string> selected_;
    std::string name_;
    std::string query_;
    std::string complaint_;
    std::filesystem::path toReplace_;  ///< Accepting this file a second time confirms it.
    bool focusName_ = false;
    bool revealSelection_ = false;
    bool finished_ = false;
    std::vector<std::filesystem::path> result_;
};

}  // namespace scrim::editor
