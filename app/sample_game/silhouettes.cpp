#include "silhouettes.hpp"

namespace sample {
namespace {

constexpr std::array<scrim::Blocker, 1> vaultBlocker{
    {{scrim::Bounds{{Level::vaultPlot.low.x, 0, Level::vaultPlot.low.y},
                    {Level::vaultPlot.high.x, Level::vaultHeight, Level::vaultPlot.high.y}}}}};

/// A preset styles each of these in its `groups`.
std::string_view groupOf(Figure figure) {
    if (figure == Figure::Guard) return "enemy";
    return figure == Figure::Gem ? "treasure" : "ally";
}

/// With bounds, the pass costs what the characters cover and not what the window does.
scrim::Bounds boundsOf(const Actor& actor) {
    const glm::vec2 low = actor.position - figureReach;
    const glm::vec2 high = actor.position + figureReach;
    return {{low.x, 0, low.y}, {high.x, figureHeight, high.y}};
}

}  // namespace

Silhouettes::Silhouettes(GLADloadfunc loadGl, const scrim::Log& log)
    : friends_({.loadGl = loadGl, .mode = scrim::Mode::Deployed, .log = log}),
      xray_({.loadGl = loadGl, .mode = scrim::Mode::Deployed, .log = log}) {}

void Silhouettes::draw(const Renderer& renderer, const World& world, const Looks& looks, const View& view,
                       float pixelRatio, float seconds) {
    characters_.clear();
    for (const Actor& actor : world.actors()) characters_.push_back({.id = actor.id, .bounds = boundsOf(actor)});
    // The pass warns of a group that a look lacks, and a look with none has no use for them.
    const auto sortIntoGroups = [&](const scrim::Look& look) {
        const bool grouped = look.characterSilhouette && !look.characterSilhouette->groups.empty();
        for (std::size_t i = 0; i < characters_.size(); ++i)
            characters_[i].group = grouped ? groupOf(world.actors()[i].figure) : "";
    };
    scrim::Frame frame{.color = renderer.scene().framebuffer(),
                       .depth = renderer.scene().depth(),
                       .viewport = {view.area.x, view.area.y, view.area.z, view.area.w},
                       .view = &view.view[0].x,
                       .projection = &view.projection[0].x,
                       .pixelRatio = pixelRatio,
                       .deltaSeconds = seconds,
                       .viewTarget = view.player,
                       .characters = characters_,
                       .blockers = vaultBlocker};
    const auto drawTwin = [&](const scrim::Twin& twin) {
        if (twin.kind == scrim::Twin::Kind::Blocker) {
            renderer.drawVaultTwin(view, twin.code);
        } else {
            renderer.drawTwin(world.actors()[twin.index], view, twin.code);
        }
    };
    sortIntoGroups(looks.current());
    friends_.draw(looks.current(), frame, drawTwin);

    frame.strength = world.xrayStrength();
    // With nobody listed the pass draws nothing, yet it compiles its programs before the key is first held.
    if (frame.strength == 0) {
        frame.characters = {};
        frame.viewTarget.reset();
    }
    sortIntoGroups(looks.xray());
    xray_.draw(looks.xray(), frame, drawTwin);
}

}  // namespace sample
