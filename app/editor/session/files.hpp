#pragma once

#include "editor/session/dialogs.hpp"
#include "editor/session/preferences.hpp"
#include "editor/session/selection.hpp"

namespace scrim::editor {

/// What the File menu does. Each asks what it must, and says what came of it.
class Files {
public:
    enum class AtRisk { Look, Stage, Both };
    enum class Where { Usual, Ask };
    using Then = std::function<void()>;

    Files(Document& document, Selection& selection, Dialogs& dialogs, Preferences& preferences)
        : document_(document), selection_(selection), dialogs_(dialogs), preferences_(preferences) {}

    /// Passes the document's notices and questions on to the user.
    void follow(bool dragging);

    /// Runs `action` at once, or after asking about the unsaved edits that it would lose.
    void guardUnsaved(AtRisk atRisk, const Then& action);
    /// With none, the demo.
    void open(const FileList& files);
    void browseToOpen();
    void browseToAdd(stage::Role role);
    /// Another model, or another sheet for a sprite, with all else about the item kept.
    void browseToReplace(stage::ItemRef item);
    void browseForLook(std::string title, const std::function<void(const std::filesystem::path&)>& chosen);

    /// The look or the stage. It asks where if it must, or if told to, and runs `then` once the file is written.
    void save(FileKind kind, Where where, const Then& then = {});
    /// Whichever of them has edits.
    void saveAll();
    /// Asks for a name, and opens a new look of that name whose base is the open one.
    void newVariant();
    /// A bare name to suggest: "forest" and that ending.
    std::filesystem::path lookFileWith(const std::string& ending) const;
    /// False, with a prompt that lists them, if the look has errors.
    bool isFitToExport();
    /// As a .cube table.
    void exportGrade();
    /// For a file that is made from the work. `noun` is "picture", and `ending` follows the look's name: "-sheet.png".
    /// If `save` throws scrim::Error, that is shown.
    void askWhereToSave(const std::string& noun, const std::string& ending,
                        const std::function<void(const std::filesystem::path&)>& save);

private:
    void write(FileKind kind, const std::filesystem::path& file, Document::IfChanged ifChanged, const Then& then);
    void offerRecovery(const Recovery& recovery);

    Document& document_;
    Selection& selection_;
    Dialogs& dialogs_;
    Preferences& preferences_;
    bool offeredRecovery_ = false;
};

}  // namespace scrim::editor
