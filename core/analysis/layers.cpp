// The frame is drawn once more, with the scene black and each shape in a flat colour that spells its number.
#include "analysis/layers.hpp"

#include <algorithm>
#include <string>

#include "analysis/selection.hpp"

namespace scrim::analysis {
namespace {

/// Each takes a group, but the first, which takes the section itself.
constexpr std::size_t maxShapes = maxSilhouetteGroups + 1;
/// Between the codes of two shapes, so that a rounding error cannot turn one into another.
constexpr int codeStep = 4;

SilhouetteStyle markerStyle(SilhouetteStyle style, std::size_t shape) {
    const auto code = static_cast<std::uint8_t>(shape * codeStep);
    if (style.rimStrength > 0) style.fillPattern = SilhouettePattern::Solid;
    style.fillOpacity = hasFill(style) ? 1 : 0;
    style.outlineWidth = hasOutline(style) ? style.outlineWidth : 0;
    style.fillColor = {255, code, 0};
    style.outlineColor = {255, code, 255};
    style.fillBlend = SilhouetteBlend::Normal;
    style.outlineOpacity = style.outlineIntensity = 1;
    style.fillDetail = style.rimStrength = style.outlineSoftness = style.fadeSeconds = 0;
    style.holdSeconds = 1;  // No time passes, so no rail flips.
    return style;
}

Look lookInTheDark(const std::vector<SilhouetteStyle>& styles) {
    Look look;
    look.lighting.sunIntensity = look.lighting.skyIntensity = look.lighting.emissiveScale = 0;
    look.lighting.zenithColor = look.lighting.horizonColor = look.lighting.groundColor = {};
    LookCharacterSilhouette& section = look.characterSilhouette.emplace();
    static_cast<SilhouetteStyle&>(section) = markerStyle(styles.front(), 0);
    for (std::size_t shape = 1; shape < styles.size(); ++shape) {
        section.groups.push_back({std::to_string(shape), markerStyle(styles[shape], shape)});
    }
    return look;
}

LayerMap::Pixel decodeMarker(const std::uint8_t* rgba, std::size_t shapes) {
    const std::size_t shape = (rgba[1] + codeStep / 2) / codeStep;
    if (rgba[0] < codeStep) return {};
    if (rgba[0] < 255 - 1 || shape >= shapes) return {Layer::Faint};
    return {rgba[2] > 127 ? Layer::Outline : Layer::Fill, static_cast<std::uint8_t>(shape)};
}

}  // namespace

render::Settings plainSettings(const stage::View& view, const render::Settings& settings) {
    render::Settings plain{.size = settings.size, .pixelRatio = settings.pixelRatio, .quality = settings.quality};
    if (view.pixelScale == 0) {
        plain.size = render::frameSize(view, settings);
        plain.pixelRatio *= settings.renderScale;
    }
    return plain;
}

LayerMap drawLayers(render::Canvas& canvas, const stage::Stage& stage, stage::Snapshot snapshot, const Look& look,
                    const render::Settings& settings, std::span<const Rail> rails) {
    render::Settings plain = plainSettings(snapshot.view, settings);
    plain.quality = render::Quality::Minimum;
    LayerMap map{.size = plain.size};
    map.pixels.resize(map.indexOf({0, map.size.y}));
    if (rails.empty()) return map;

    std::vector<SilhouetteStyle> styles;
    for (stage::Instance& instance : snapshot.level) instance.tint *= glm::vec4(0, 0, 0, 1);
    for (stage::Instance& instance : snapshot.characters) {
        instance.tint *= glm::vec4(0, 0, 0, 1);
        instance.opacity = instance.opacity > 0 ? 1 : 0;
        instance.silhouette =
            std::any_of(rails.begin(), rails.end(), [&](const Rail& rail) { return rail.id == instance.id; });
        if (!*instance.silhouette) continue;
        const SilhouetteStyle style = selectionOf(look, stage, instance.item.index).style;
        const bool byStyle = style.mergeOutlines || rails.size() > maxShapes;
        const std::size_t shape =
            byStyle ? std::find(styles.begin(), styles.end(), style) - styles.begin() : styles.size();
        if (shape == styles.size()) {
            styles.push_back(style);
            map.shapes.emplace_back();
        }
        map.shapes[shape].push_back(instance.id);
        instance.group = std::to_string(shape);
    }
    if (styles.empty()) return map;

    std::vector<Rail> lit;
    for (const Rail& rail : rails) {
        if (rail.fade > 0) lit.push_back({.id = rail.id, .shown = true, .fade = 1});
    }
    canvas.restoreRails(lit);
    canvas.draw(snapshot, lookInTheDark(styles), plain);
    const model::Image picture = canvas.readPicture();
    for (std::size_t index = 0; index < map.pixels.size(); ++index) {
        map.pixels[index] = decodeMarker(&picture.pixels[index * 4], styles.size());
    }
    return map;
}

}  // namespace scrim::analysis
