#include "silhouettes.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

namespace sample {
namespace {

constexpr scrim::Bounds boundsOf(const Plot& plot, float height, float margin) {
    return {{plot.low.x - margin, 0, plot.low.y - margin}, {plot.high.x + margin, height, plot.high.y + margin}};
}

constexpr scrim::CharacterId cottageId = ~scrim::CharacterId{0};
constexpr std::array<scrim::Blocker, 1> vaultBlocker{{{boundsOf(Level::vaultPlot, Level::vaultHeight, 0)}}};

/// A preset styles each of these in its `groups`.
std::string_view groupOf(Figure figure) {
    if (figure == Figure::Guard) return "enemy";
    if (figure == Figure::Dancer) return "crowd";
    return figure == Figure::Gem ? "treasure" : "ally";
}

/// The pass warns of a group that the look lacks, but any preset may be dropped on this game.
std::string_view ifKnown(std::string_view group, const scrim::Look& look) {
    if (!look.characterSilhouette) return {};
    const auto sameLetter = [](char ours, unsigned char theirs) { return ours == std::tolower(theirs); };
    for (const scrim::SilhouetteGroup& known : look.characterSilhouette->groups) {
        if (std::equal(group.begin(), group.end(), known.name.begin(), known.name.end(), sameLetter)) return group;
    }
    return {};
}

scrim::LinearColor hitFlash(float hurt) {
    const float rest = (1 - hurt) * (1 - hurt);
    return {1 + 3 * hurt, rest, rest};
}

}  // namespace

Silhouettes::Silhouettes(GLADloadfunc loadGl, const scrim::Log& log)
    : friends_({.loadGl = loadGl, .mode = scrim::Mode::Deployed, .log = log}),
      xray_({.loadGl = loadGl, .mode = scrim::Mode::Deployed, .log = log}) {}

// With bounds, the pass costs what the characters cover and not what the window does.
void Silhouettes::list(const World& world, const scrim::Look& look) {
    characters_.clear();
    for (const Actor& actor : world.actors()) {
        characters_.push_back({.id = actor.id,
                               .bounds = boundsOf({actor.position, actor.position}, figureHeight, figureReach),
                               .group = ifKnown(groupOf(actor.figure), look),
                               .tint = hitFlash(actor.hurt)});
    }
}

void Silhouettes::draw(const Renderer& renderer, const World& world, const Looks& looks, const View& view,
                       float pixelRatio, float seconds) {
    const std::span<const Actor> actors = world.actors();
    list(world, looks.current());
    scrim::Character& partner = characters_[World::partnerOf(view.player)];
    partner.silhouette = showPartner_;
    partner.watched = true;  // For the name tag, which stays when the silhouette is off.
    characters_[World::spirit].silhouette = true;
    if (world.isCottageInReach()) {
        characters_.push_back({.id = cottageId,
                               .bounds = boundsOf(Level::cottagePlot, Level::cottageHeight, Level::cottageEaves),
                               .group = ifKnown("reachable", looks.current()),
                               .occluder = true});
    }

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
        if (twin.kind == scrim::Twin::Kind::Blocker) return renderer.drawTwin(Building::Vault, twin.code, view);
        if (twin.id == cottageId) return renderer.drawTwin(Building::Cottage, twin.code, view);
        renderer.drawTwins(actors.subspan(twin.index, 1), {&twin.code, 1}, view);
    };
    // `pass.draw(look, frame, drawTwin)` would do, but would take a draw call for each of a crowd.
    const auto drawInstanced = [&](scrim::SilhouettePass& pass, const scrim::Look& look) {
        for (scrim::Twins twins = pass.begin(look, frame); !twins.empty(); twins = pass.finish()) {
            renderer.drawTwins(actors, twins.codes, view);
            for (const scrim::Twin& twin : twins) {
                if (twin.kind == scrim::Twin::Kind::Blocker || twin.id == cottageId) drawTwin(twin);
            }
        }
    };
    drawInstanced(friends_, looks.current());

    if (std::ostream* out = std::exchange(diagnosisOut_, nullptr)) {
        for (const auto& [id, name] :
             {std::pair(World::hero, "Hero"), {World::teammate, "Teammate"}, {World::spirit, "Spirit"}}) {
            const scrim::Diagnosis diagnosis = friends_.diagnose(looks.current(), frame, id, drawTwin);
            *out << name << " (" << toString(diagnosis.failed) << "): " << diagnosis.message << std::endl;
        }
    }

    frame.strength = world.xrayStrength();
    list(world, looks.xray());
    frame.viewTarget.reset();
    // With nobody listed the pass draws nothing, yet it compiles its programs before the key is first held.
    frame.characters = std::span(characters_).first(frame.strength > 0 ? actors.size() : 0);
    drawInstanced(xray_, looks.xray());
}

}  // namespace sample
