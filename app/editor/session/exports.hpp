#pragma once

#include "editor/session/family.hpp"
#include "editor/session/files.hpp"

namespace scrim::editor {

/// Exporting looks for a game: one, the whole family, or after each edit. It remembers where each went.
class Exports {
public:
    Exports(Document& document, Family& family, Files& files, Dialogs& dialogs, Preferences& preferences,
            const Document::Options& options)
        : document_(document),
          family_(family),
          files_(files),
          dialogs_(dialogs),
          preferences_(preferences),
          dataFolder_(options.dataFolder),
          writes_(options.wake) {}

    /// Returns whether a live export has ended.
    bool poll() { return writes_.poll(); }
    /// Once a frame, after the family.
    void advance(bool dragging);

    /// Where it was last exported to; empty if it never was.
    std::filesystem::path placeOf(const FamilyLook& look) const;
    std::filesystem::path placeOfOpenLook() const;

    /// Runs `then` once the file is written.
    void exportOpenLook(Files::Where where, const Files::Then& then = {});
    /// The user's looks of the family, or none if one is refused. Those that have no place yet, or all if told to ask,
    /// go into one folder under their own names.
    void exportAll(Files::Where where);

    /// While it is on, a look of the family that has a place is written there whenever its values change and are valid.
    bool isLive() const { return live_; }
    void toggleLive();
    /// Before quitting: leaves the saved values in each place. Returns false if that failed, which it has said.
    bool endLive();
    /// The files that an edit of the open look is written to.
    std::vector<std::filesystem::path> livePlaces() const;

private:
    struct Plan;

    /// Empty for an untitled look and for one of Scrim's. The next work starts from that too, and must not be exported
    /// over this.
    std::filesystem::path ownFileOfOpenLook() const;
    Plan emptyPlan() const;
    void writeAll(const std::filesystem::path& folder, Files::Where where);
    /// The looks whose values are not those last seen. One that is no longer among them counts as its file has it, so
    /// that edits which were thrown away leave the game too.
    Plan changesAmong(const std::vector<FamilyLook>& looks);
    void writeChanges();

    Document& document_;
    Family& family_;
    Files& files_;
    Dialogs& dialogs_;
    Preferences& preferences_;
    std::filesystem::path dataFolder_;

    bool live_ = false;
    std::uint64_t followed_ = 0;
    /// By each look's file, its values when it was last seen. Nothing asks for it to be written.
    std::map<std::filesystem::path, std::optional<Look>> seen_;
    std::vector<Problem> liveFailure_;  ///< It waits for the end of a drag.
    Jobs writes_;
};

}  // namespace scrim::editor
