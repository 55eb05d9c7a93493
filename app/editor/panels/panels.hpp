// Each panel is defined in the file of its name, is given the parts that it uses, and is made in editor.cpp.
#pragma once

#include "editor/session/exports.hpp"
#include "editor/session/family_grid.hpp"
#include "editor/session/files.hpp"
#include "editor/session/live_map.hpp"
#include "editor/session/live_readability.hpp"
#include "editor/widgets/commands.hpp"
#include "editor/widgets/panel.hpp"

namespace scrim::editor {

std::unique_ptr<Panel> makeStagePanel(Document& document, Selection& selection, const Preview& preview,
                                      Commands& commands);
std::unique_ptr<Panel> makeLooksPanel(Document& document, const Selection& selection, Preview& preview,
                                      const LiveRails& rails, const Family& family, Files& files);
std::unique_ptr<Panel> makeFamilyPanel(const Family& family, FamilyGrid& grid, const Exports& exports,
                                       const gl::Api& gl, Commands& commands);
std::unique_ptr<Panel> makeMapPanel(const Document& document, Preview& preview, LiveMap& map);
std::unique_ptr<Panel> makeJsonPanel(const Document& document, Dialogs& dialogs);
std::unique_ptr<Panel> makeTimelinePanel(Document& document, Selection& selection, Playback& playback,
                                         const LiveRails& rails);
std::unique_ptr<Panel> makeProblemsPanel(Document& document, Selection& selection, const std::vector<Problem>& drawing);
std::unique_ptr<Panel> makeReadabilityPanel(Document& document, Selection& selection, Preview& preview,
                                            const LiveReadability& readability, const FamilyGrid& grid,
                                            Commands& commands);

}  // namespace scrim::editor
