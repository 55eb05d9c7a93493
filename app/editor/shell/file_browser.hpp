#pragma once

#include <optional>
#include <set>

#include "editor/platform/input.hpp"
#include "editor/session/dialogs.hpp"
#include "editor/session/folder_listing.hpp"
#include "editor/session/preferences.hpp"

namespace scrim::editor {

/// A dialog for choosing files to open, or a file to write.
class FileBrowser {
public:
    FileBrowser(std::optional<FileRequest>& request, Preferences& preferences)
        : preferences_(preferences), request_(request) {}

    /// While there is a request, which it ends.
    void draw(std::span<const KeyPress> presses);

private:
    void start();
    void enter(const std::filesystem::path& folder);
    void accept();
    void acceptFolder();
    void acceptForSaving(std::filesystem::path file);
    void choose(const FolderEntry& entry);
    void selectRangeTo(const FolderEntry& entry);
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
    std::optional<FileRequest>& request_;
    std::filesystem::path folder_;
    std::optional<std::filesystem::path> nextFolder_;  ///< Entered once the listing is no longer being walked.
    FolderListing listing_;
    std::vector<Place> places_;
    std::set<std::string> selected_;
    std::string anchor_;  ///< Where a range starts,
    std::string cursor_;  ///< and where the arrow keys go on from.
    std::string name_;
    std::string query_;
    std::string complaint_;
    std::filesystem::path toReplace_;  ///< Accepting this file a second time confirms it.
    bool focusName_ = false;
    bool revealSelection_ = false;
    bool finished_ = true;  ///< With the last request.
    std::vector<std::filesystem::path> result_;
};

}  // namespace scrim::editor
