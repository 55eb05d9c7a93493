#include <fmt/core.h>

#include "editor/shell/shell.hpp"
#include "editor/widgets/probe.hpp"
#include "json/writer.hpp"

namespace scrim::editor {
namespace {

void reportDocument(const Session& session) {
    const Document& document = session.document;
    probe::state("busy", !document.loads().empty() || !session.captures.status().empty() ||
                             session.preview.comparison.reference().isLoading());
    probe::state("look", document.lookName());
    probe::state("stage", document.stageName());
    probe::state("look dirty", document.lookDirty());
    probe::state("stage dirty", document.stageDirty());
    probe::state("undo", document.undoLabel().value_or(""));
    for (const Problem& problem : document.problems()) probe::state("problem", toString(problem));
    for (const stage::Item& item : document.stage().level) probe::state("level", stage::displayName(item));
    for (const stage::Item& item : document.stage().characters) probe::state("character", stage::displayName(item));
    for (const stage::ItemRef item : session.selection.items())
        probe::state("selection", stage::displayName(document.stage()[item]));
    const look::Section& section = look::silhouetteSection();
    for (const look::Field& field : section.fields) {
        const json::Value value = look::toJson(field, look::valueOf(document.look(), {&section, &field}));
        probe::state(fmt::format("drawn/{}", field.key), value.isString() ? value.string() : json::describe(value));
    }
}

void reportPreview(const Preview& preview) {
    probe::state("playing", preview.playback.playing);
    probe::state("time", preview.playback.time);
    probe::state("motion scale", preview.motionScale());
    probe::state("pictures drawn", static_cast<double>(preview.picturesDrawn()));
    probe::state("picture size", fmt::format("{}x{}", preview.picture().size().x, preview.picture().size().y));
    probe::state("camera", preview.freeView ? "free" : "game");
    const glm::vec3 eye = preview.view().position;
    probe::state("eye", fmt::format("{:.3f} {:.3f} {:.3f}", eye.x, eye.y, eye.z));
    if (preview.comparison.isOn()) probe::state("wipe", preview.comparison.wipe);
}

}  // namespace

void reportState(const Session& session) {
    reportDocument(session);
    reportPreview(session.preview);
}

}  // namespace scrim::editor
