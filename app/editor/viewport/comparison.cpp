#include "editor/viewport/comparison.hpp"

namespace scrim::editor {
namespace {

void setComparison(Preview& preview, Comparison comparison) {
    if (preview.comparison) comparison.wipe = preview.comparison->wipe;
    preview.comparison = std::move(comparison);
}

}  // namespace

void compareWithSaved(Workspace& workspace) {
    setComparison(workspace.preview, {Comparison::Source::Saved, "as saved", workspace.document.savedLook()});
}

void compareWithBase(Workspace& workspace) {
    setComparison(workspace.preview,
                  {Comparison::Source::Base, "the base", workspace.document.preset().resolveBase().look});
}

void compareWith(Workspace& workspace, const std::filesystem::path& look) {
    look::Resolved other = look::resolveLook(look);
    if (!other.ok()) return workspace.messages.ask({.title = "That look has errors", .problems = other.problems});
    setComparison(workspace.preview, {Comparison::Source::Other, io::toUtf8(look.filename()), std::move(other.look)});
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
