// The frame is drawn once more, with the scene black and each set of characters in a flat colour that spells its
// number. A look has only so many styles, so a crowd goes by style first, and each style is then drawn alone to tell
// who is who.
#include "analysis/layers.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <string>

#include "analysis/selection.hpp"

namespace scrim::analysis {
namespace {

/// Each takes a group, but the first, which takes the section itself.
constexpr std::size_t maxMarkers = maxSilhouetteGroups + 1;
/// Between the codes of two markers, so that a rounding error cannot turn one into another.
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
    style.smoothEdges = false;
    style.holdSeconds = 1;  // No time passes, so no rail flips.
    return style;
}

Look lookInTheDark(const std::vector<SilhouetteStyle>& styles) {
    Look look;
    look.lighting.sunIntensity = look.lighting.skyIntensity = look.lighting.emissiveScale = 0;
    look.lighting.localLightScale = 0;
    look.lighting.zenithColor = look.lighting.horizonColor = look.lighting.groundColor = {};
    LookCharacterSilhouette& section = look.characterSilhouette.emplace();
    static_cast<SilhouetteStyle&>(section) = markerStyle(styles.front(), 0);
    for (std::size_t shape = 1; shape < styles.size(); ++shape) {
        section.groups.push_back({std::to_string(shape), markerStyle(styles[shape], shape)});
    }
    return look;
}

LayerMap::Pixel decodeMarker(const std::uint8_t* rgba, std::size_t markers) {
    const std::size_t marker = (rgba[1] + codeStep / 2) / codeStep;
    if (rgba[0] < codeStep) return {};
    if (rgba[0] < 255 - 1 || marker >= markers) return {Layer::Faint};
    return {rgba[2] > 127 ? Layer::Outline : Layer::Fill, static_cast<std::uint16_t>(marker)};
}

/// Characters who are drawn in one colour.
struct Marker {
    SilhouetteStyle style;
    std::vector<CharacterId> characters;
};

/// One frame with its scene black.
class DarkFrame {
public:
    DarkFrame(render::Canvas& canvas, stage::Snapshot snapshot, const render::Settings& settings,
              std::span<const Rail> rails)
        : canvas_(canvas), snapshot_(std::move(snapshot)), settings_(settings) {
        settings_.quality = render::Quality::Minimum;
        forEachInstance([](stage::Instance& instance) {
            instance.tint *= glm::vec4(0, 0, 0, 1);
            instance.silhouetteTint = glm::vec3(1);
            instance.opacity = instance.opacity > 0 ? 1 : 0;
        });
        for (const Rail& rail : rails) {
            if (rail.fade > 0) lit_.push_back({.id = rail.id, .shown = true, .fade = 1});
        }
    }

    /// A pixel's shape is its marker's index. Characters without a marker show no silhouette.
    std::vector<LayerMap::Pixel> draw(const std::vector<Marker>& markers) {
        std::vector<SilhouetteStyle> styles;
        std::map<CharacterId, std::string> groups;
        for (const Marker& marker : markers) {
            for (const CharacterId id : marker.characters) groups[id] = std::to_string(styles.size());
            styles.push_back(marker.style);
        }
        forEachInstance([&](stage::Instance& instance) {
            instance.silhouette = groups.contains(instance.id);
            if (*instance.silhouette) instance.group = groups[instance.id];
        });
        std::vector<Rail> rails = lit_;
        std::erase_if(rails, [&](const Rail& rail) { return !groups.contains(rail.id); });
        canvas_.restoreRails(rails);
        canvas_.draw(snapshot_, lookInTheDark(styles), settings_);
        const model::Image picture = canvas_.readPicture();
        std::vector<LayerMap::Pixel> pixels(picture.pixels.size() / 4);
        for (std::size_t index = 0; index < pixels.size(); ++index)
            pixels[index] = decodeMarker(&picture.pixels[index * 4], markers.size());
        return pixels;
    }

    /// Whose each of those pixels is, as an index into the marker's characters. Each draw spells one digit of it.
    std::vector<std::size_t> tellApart(const Marker& marker, const std::vector<std::size_t>& pixels) {
        const std::size_t count = marker.characters.size();
        SilhouetteStyle style = marker.style;
        style.mergeOutlines = false;
        std::vector<std::size_t> owners(pixels.size());
        for (std::size_t place = 1; place < count && !pixels.empty(); place *= maxMarkers) {
            std::vector<Marker> digits(std::min(maxMarkers, (count - 1) / place + 1), {style});
            for (std::size_t index = 0; index < count; ++index)
                digits[index / place % maxMarkers].characters.push_back(marker.characters[index]);
            const std::vector<LayerMap::Pixel> drawn = draw(digits);
            for (std::size_t index = 0; index < pixels.size(); ++index)
                owners[index] = std::min(owners[index] + drawn[pixels[index]].shape * place, count - 1);
        }
        return owners;
    }

private:
    template <class Change>
    void forEachInstance(const Change& change) {
        std::for_each(snapshot_.level.begin(), snapshot_.level.end(), change);
        std::for_each(snapshot_.characters.begin(), snapshot_.characters.end(), change);
    }

    render::Canvas& canvas_;
    stage::Snapshot snapshot_;
    render::Settings settings_;
    std::vector<Rail> lit_;
};

std::vector<Marker> markersOf(const stage::Stage& stage, const Look& look, std::span<const Rail> rails) {
    std::vector<Marker> markers;
    for (const Rail& rail : rails) {
        const SilhouetteStyle style = selectionOf(look, stage, stage::itemOf(rail.id)).style;
        const bool byStyle = style.mergeOutlines || rails.size() > maxMarkers;
        const auto same = std::find_if(markers.begin(), markers.end(),
                                       [&](const Marker& marker) { return byStyle && marker.style == style; });
        (same == markers.end() ? markers.emplace_back(Marker{style}) : *same).characters.push_back(rail.id);
    }
    return markers;
}

/// For each of `count` owners, the lowest of those whom it touches, directly or through others. `pixels` is in order.
std::vector<std::size_t> joinTouching(const std::vector<std::size_t>& pixels, const std::vector<std::size_t>& owners,
                                      std::size_t count, std::size_t width) {
    std::vector<std::size_t> leaders(count);
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](std::size_t owner) {
        while (leaders[owner] != owner) owner = leaders[owner] = leaders[leaders[owner]];
        return owner;
    };
    const auto join = [&](std::size_t one, std::size_t other) {
        const std::size_t first = leaderOf(owners[one]);
        const std::size_t second = leaderOf(owners[other]);
        leaders[std::max(first, second)] = std::min(first, second);
    };
    std::size_t above = 0;
    for (std::size_t index = 1; index < pixels.size(); ++index) {
        if (pixels[index] % width != 0 && pixels[index - 1] + 1 == pixels[index]) join(index - 1, index);
        while (pixels[above] + width < pixels[index]) ++above;
        if (pixels[above] + width == pixels[index]) join(above, index);
    }
    for (std::size_t owner = 0; owner < count; ++owner) leaders[owner] = leaderOf(owner);
    return leaders;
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
    const render::Settings plain = plainSettings(snapshot.view, settings);
    LayerMap map{.size = plain.size};
    map.pixels.resize(map.indexOf({0, map.size.y}));
    if (rails.empty()) return map;

    DarkFrame frame(canvas, std::move(snapshot), plain, rails);
    const std::vector<Marker> markers = markersOf(stage, look, rails);
    map.pixels = frame.draw(markers);
    std::vector<std::vector<std::size_t>> pixelsByMarker(markers.size());
    for (std::size_t index = 0; index < map.pixels.size(); ++index) {
        const LayerMap::Pixel pixel = map.pixels[index];
        if (pixel.layer == Layer::Fill || pixel.layer == Layer::Outline) pixelsByMarker[pixel.shape].push_back(index);
    }

    for (std::size_t index = 0; index < markers.size(); ++index) {
        const Marker& marker = markers[index];
        const std::vector<std::size_t>& pixels = pixelsByMarker[index];
        const std::vector<std::size_t> owners = frame.tellApart(marker, pixels);
        const std::size_t count = marker.characters.size();
        const std::vector<std::size_t> leaders =
            marker.style.mergeOutlines ? joinTouching(pixels, owners, count, map.size.x) : std::vector<std::size_t>();
        std::vector<std::uint16_t> shapes(count);
        for (std::size_t owner = 0; owner < count; ++owner) {
            const bool leads = leaders.empty() || leaders[owner] == owner;
            shapes[owner] = leads ? static_cast<std::uint16_t>(map.shapes.size()) : shapes[leaders[owner]];
            if (leads) map.shapes.emplace_back();
            map.shapes[shapes[owner]].push_back(marker.characters[owner]);
        }
        for (std::size_t at = 0; at < pixels.size(); ++at) map.pixels[pixels[at]].shape = shapes[owners[at]];
    }
    return map;
}

}  // namespace scrim::analysis
