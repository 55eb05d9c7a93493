#include "editor/session/comparison.hpp"

namespace scrim::editor {
namespace {

void setComparison(Preview& preview, Comparison comparison) {
    if (preview.comparison) comparison.wipe = preview.comparison->wipe;
    preview.comparison = std::move(comparison);
}

/// Returns the problems of a look that has errors, and then leaves the last one.
std::vector<Problem> readCompared(Comparison& comparison) {
    look::Resolved resolved = look::resolveLook(comparison.file);
    resolved.baseFiles.push_back(comparison.file);
    comparison.watch.setFiles(resolved.baseFiles);
    if (!resolved.ok()) return resolved.problems;
    comparison.look = std::move(resolved.look);
    if (!comparison.look.characterSilhouette) comparison.look.characterSilhouette = comparison.borrowed;
    return {};
}

}  // namespace

void compareWithSaved(Workspace& workspace) {
    setComparison(workspace.preview, {Comparison::Source::Saved, "as saved", workspace.document.savedLook()});
}

void compareWithBase(Workspace& workspace) {
    setComparison(workspace.preview,
                  {Comparison::Source::Base, "the base", workspace.document.preset().resolveBase().look});
}

void compareWith(Workspace& workspace, const std::filesystem::path& look,
                 std::optional<LookCharacterSilhouette> borrowed) {
    Comparison other{.name = io::toUtf8(look.filename()), .file = look, .borrowed = std::move(borrowed)};
    const std::vector<Problem> errors = readCompared(other);
    if (!errors.empty()) return workspace.messages.ask({.title = "That look has errors", .problems = errors});
    setComparison(workspace.preview, std::move(other));
}

bool followComparedFiles(Workspace& workspace) {
    std::optional<Comparison>& comparison = workspace.preview.comparison;
    if (!comparison || comparison->watch.settledChanges().empty()) return false;
    if (!readCompared(*comparison).empty()) {
        workspace.messages.notify(comparison->name + " now has errors, so B stays as it was.", Messages::Tone::Warning);
    }
    return true;
}

void toggleWipe(Workspace& workspace) {
    std::optional<Comparison>& comparison = workspace.preview.comparison;
    if (!comparison) return compareWithSaved(workspace);
    if (comparison->wipe > 0 && comparison->wipe < 1) return comparison.reset();
    comparison->wipe = Comparison{}.wipe;
}

void flipComparison(Workspace& workspace) {
    std::optional<Comparison>& comparison = workspace.preview.comparison;
    if (!comparison) compareWithSaved(workspace);
    comparison->wipe = comparison->wipe > 0 ? 0 : 1;
}

}  // namespace scrim::editor
