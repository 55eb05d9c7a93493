#pragma once

#include "editor/session/background_audits.hpp"
#include "editor/session/family.hpp"
#include "editor/session/files.hpp"
#include "editor/session/preview.hpp"

namespace scrim::editor {

/// Keeps a verdict on each of the family's looks on each of its stages, and tells when an edit has harmed one.
class FamilyGrid {
public:
    struct Cell {
        LiveAudit audit;
        std::vector<Problem> errors;  ///< Of its look or its stage, which is then not judged.
        bool unheard = false;         ///< It has changed, and the user has not been told of any harm.

        /// By the last verdict, which may be stale.
        bool fails() const;
    };

    FamilyGrid(Document& document, Family& family, Preview& preview, BackgroundAudits& audits, Files& files,
               Dialogs& dialogs)
        : document_(document), family_(family), preview_(preview), audits_(audits), files_(files), dialogs_(dialogs) {}

    /// Once a frame, and it advances the family. While it is `shown` every frame of each pair is judged. Otherwise
    /// samples are, and only where the family has variants.
    void advance(bool shown);

    /// By Family::looks() and Family::stages(). Null until the next advance() after those have changed.
    const Cell* cell(const FamilyLook& look, const FamilyStage& stage) const;
    /// Those whose verdict is stale are not counted. The second leaves out the open pair.
    std::size_t failingCount() const { return failing_; }
    std::size_t othersFailingCount() const { return othersFailing_; }
    /// How many pairs have been judged to that depth, or cannot be.
    std::size_t countAt(Verdict::Depth depth) const;
    std::size_t size() const { return cells_.size(); }

    /// Opens the pair at its worst moment, after asking about any unsaved edits that it would lose.
    void open(const FamilyLook& look, const FamilyStage& stage);

private:
    using Key = std::pair<std::filesystem::path, std::filesystem::path>;  ///< The look's file, and the stage's.
    struct Visit {
        Key pair;
        std::optional<int> frame;
    };

    void followFamily();
    void tellOfHarm();
    void arrive();

    Document& document_;
    Family& family_;
    Preview& preview_;
    BackgroundAudits& audits_;
    Files& files_;
    Dialogs& dialogs_;
    std::pair<std::uint64_t, std::uint64_t> followed_;
    Pairing frame_;
    Lull lull_;
    std::map<Key, Cell> cells_;
    std::size_t failing_ = 0;
    std::size_t othersFailing_ = 0;
    std::optional<Visit> visit_;
};

}  // namespace scrim::editor
