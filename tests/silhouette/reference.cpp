#include "silhouette/reference.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace scrim::test {
namespace {

bool cardCovers(const Card& card, int x, int y) {
    const int across = (2 * x + 1 - card.width) * card.height, up = (2 * y + 1 - card.height) * card.width;
    switch (card.form) {
        case Form::Ellipse:
            return across * across + up * up <= card.width * card.width * card.height * card.height;
        case Form::Speckle:
            return (x * x * 7 + y * 13 + x * y * 5) % 11 <= 1;
        case Form::Slats:
            return x % 7 <= 3;
        default:
            return true;
    }
}

float cardFacing(const Card& card, int x) {
    return (2.0F * x + 1) / card.width - 1;
}

glm::vec3 lightOf(Color color) {
    return {decodeSrgb(color.red / 255.0F), decodeSrgb(color.green / 255.0F), decodeSrgb(color.blue / 255.0F)};
}

/// Whether it is selected, and its style either way.
std::pair<bool, SilhouetteStyle> styleOf(const Look& look, const Figure& figure, bool isViewTarget) {
    if (!look.characterSilhouette) return {};
    const LookCharacterSilhouette& section = *look.characterSilhouette;
    for (const SilhouetteGroup& group : section.groups) {
        if (group.name == figure.group)
            return {figure.silhouette.value_or(group.style.has_value()), group.style.value_or(section)};
    }
    const bool all = section.characters == SilhouetteCharacters::All && !figure.occluder;
    return {figure.silhouette.value_or(isViewTarget || all), section};
}

bool inPattern(SilhouettePattern pattern, int size, int x, int y) {
    if (pattern == SilhouettePattern::Checker) return x / size % 2 == y / size % 2;
    if (pattern == SilhouettePattern::Stripes) return (x + y) % (2 * size) < size;
    if (pattern == SilhouettePattern::Solid) return true;
    const int pitch = static_cast<int>(std::ceil(1.5 * size));
    const int shifted = y / pitch % 2 == 1 ? x + pitch / 2 : x;
    return std::hypot(shifted % pitch + 0.5 - size / 2.0, y % pitch + 0.5 - size / 2.0) <= size / 2.0;
}

/// Within two and a half steps of an 8-bit screen, or a percent and a half of light brighter than white.
bool alike(const glm::vec4& a, const glm::vec4& b, bool hasAlpha, bool eightBit) {
    for (int i = 0; i < 3; ++i) {
        const float wanted = eightBit ? std::min(b[i], 1.0F) : b[i];
        const bool near =
            std::abs(encodeSrgb(a[i]) - encodeSrgb(wanted)) <= 2.5F / 255 || std::abs(a[i] - wanted) < 0.015F * wanted;
        if (!near) return false;
    }
    return !hasAlpha || std::abs(a.a - b.a) <= 2.0F / 255;
}

}  // namespace

float encodeSrgb(float light) {
    return light <= 0.0031308F ? light * 12.92F : 1.055F * std::pow(light, 1 / 2.4F) - 0.055F;
}

float decodeSrgb(float encoded) {
    return encoded <= 0.04045F ? encoded / 12.92F : std::pow((encoded + 0.055F) / 1.055F, 2.4F);
}

template <class Visit>
void Reference::forEachPixel(const Card& card, bool clipped, const Visit& visit) const {
    const int lowestRow = clipped ? host_.options().clipBelowRow.value_or(0) : 0;
    for (int y = std::max(card.bottom, lowestRow); y < std::min(card.bottom + card.height, height_); ++y) {
        for (int x = std::max(card.left, 0); x < std::min(card.left + card.width, width_); ++x) {
            if (cardCovers(card, x - card.left, y - card.bottom)) visit(x, y * width_ + x);
        }
    }
}

void Reference::drawScene() {
    picture_.assign(width_ * height_, {});
    const auto draw = [&](const Card& card, bool clipped) {
        forEachPixel(card, clipped, [&](int, int i) {
            if (card.distance <= picture_[i].distance) picture_[i] = {{card.color, 1}, card.distance};
        });
    };
    for (const Card& card : scene_.level) draw(card, false);
    for (const Card& card : scene_.blockers) draw(card, true);
    forEachFigureCard(scene_, [&](const Card& card) { draw(card, true); });
}

void Reference::drawTwin(Mask& mask, const Card& card, int owner) const {
    const float luma = glm::dot(card.color, glm::vec3(0.2126F, 0.7152F, 0.0722F));
    forEachPixel(card, true, [&](int x, int i) {
        if (card.distance <= mask.pixels[i].twin)
            mask.pixels[i] = {card.distance, owner, luma, cardFacing(card, x - card.left)};
    });
}

// Occluders have a mask of their own, in which characters are covers. In the characters' mask they are just the level.
void Reference::drawTwins(Mask& mask, bool occluders) {
    mask = {std::vector<Pixel>(width_ * height_)};
    for (const Card& card : scene_.blockers) drawTwin(mask, card, -1);
    for (int index = 0; index < static_cast<int>(scene_.figures.size()); ++index) {
        const Figure& figure = scene_.figures[index];
        const bool owns = styles_[index] && figure.occluder == occluders;
        if (figure.opacity == 0 || (figure.occluder && !owns)) continue;
        for (const Card& card : figure.cards) drawTwin(mask, card, owns && !card.cover ? index : -1);
    }
    for (int i = 0; i < width_ * height_; ++i) {
        if (mask.pixels[i].owner < 0) continue;
        Rail& rail = rails_[scene_.figures[mask.pixels[i].owner].id];
        ++rail.drawnPixels;
        rail.hiddenPixels += hidden(mask, i % width_, i / width_) ? 1 : 0;
    }
}

void Reference::findSources(Mask& mask) const {
    for (int i = 0; i < width_ * height_; ++i) {
        const int x = i % width_, y = i / width_, owner = mask.pixels[i].owner;
        if (owner < 0 || styles_[owner]->outlineWidth == 0 || !opacityOf(mask, x, y, styles_[owner]->outlineWhere))
            continue;
        mask.sources.push_back({x, y, owner});
        mask.widest = std::max(mask.widest, bufferPixels(styles_[owner]->outlineWidth));
    }
}

void Reference::step(const Look& look, const Scene& scene) {
    width_ = host_.options().width;
    height_ = host_.options().height;
    scene_ = scene;
    styles_.clear();
    selected_.clear();
    std::map<CharacterId, Rail> staying;
    for (const Figure& figure : scene.figures) {
        const auto [selected, style] = styleOf(look, figure, styles_.empty());
        selected_.push_back(selected);
        styles_.push_back(selected || figure.watched ? std::optional(style) : std::nullopt);
        const Rail& rail = rails_[figure.id];
        if (styles_.back()) staying[figure.id] = {figure.id, 0, 0, rail.shown, rail.heldSeconds, rail.fade};
    }
    rails_ = staying;
    drawScene();
    drawTwins(occluders_, true);
    drawTwins(characters_, false);
    for (int figure = 0; figure < static_cast<int>(styles_.size()); ++figure) {
        if (styles_[figure]) stepRail(figure);
    }
    findSources(occluders_);
    findSources(characters_);
}

bool Reference::hidden(const Mask& mask, int x, int y) const {
    const Pixel& pixel = at(mask, x, y);
    return pixel.twin - picture_[y * width_ + x].distance > styles_[pixel.owner]->occluderGap;
}

void Reference::stepRail(int figure) {
    const SilhouetteStyle& style = *styles_[figure];
    Rail& rail = rails_[scene_.figures[figure].id];
    const float step = scene_.deltaSeconds;
    if (style.fadeSeconds > 0)
        rail.fade = std::clamp(rail.fade + (rail.shown ? step : -step) / style.fadeSeconds, 0.0F, 1.0F);

    const double t = style.minHiddenShare;
    const double threshold = !rail.shown || t == 1 ? t : std::max(t - 0.05, t / 2);
    const bool reached = rail.hiddenPixels > 0 && 1.0 * rail.hiddenPixels / rail.drawnPixels >= threshold - 1e-7;
    if (reached == rail.shown) {
        rail.heldSeconds.reset();
    } else {
        rail.heldSeconds = rail.heldSeconds ? *rail.heldSeconds + step : 0;
        if (*rail.heldSeconds >= style.holdSeconds - 1e-4) {
            rail.shown = reached;
            rail.heldSeconds.reset();
        }
    }
    if (style.fadeSeconds == 0) rail.fade = rail.shown ? 1 : 0;
}

std::optional<float> Reference::opacityOf(const Mask& mask, int x, int y, SilhouetteWhere where) const {
    const Pixel& pixel = at(mask, x, y);
    const Figure& figure = scene_.figures[pixel.owner];
    if (!selected_[pixel.owner]) return std::nullopt;
    float opacity = figure.opacity * scene_.strength;
    if (where == SilhouetteWhere::Seen && hidden(mask, x, y)) return std::nullopt;
    if (where == SilhouetteWhere::Hidden) {
        const Rail& rail = rails_.at(figure.id);
        if (!hidden(mask, x, y) || (!rail.shown && rail.fade == 0)) return std::nullopt;
        opacity *= rail.fade;
    }
    if (const float limit = styles_[pixel.owner]->maxDistance; limit > 0) {
        const float metres = pixel.twin * glm::length(host_.rayThrough(x, y));
        opacity *= 1 - std::clamp((metres - limit) / (0.1F * limit), 0.0F, 1.0F);
    }
    return opacity;
}

int Reference::bufferPixels(int logical) const {
    return std::max(1, static_cast<int>(std::floor(logical * scene_.pixelRatio + 0.5F)));
}

glm::vec3 Reference::tinted(Color color, int figure) const {
    const LinearColor& tint = scene_.figures[figure].tint;
    return lightOf(color) * glm::vec3(tint.red, tint.green, tint.blue);
}

glm::vec4 Reference::filled(const Mask& mask, int x, int y, const glm::vec4& under) const {
    const Pixel& pixel = at(mask, x, y);
    if (pixel.owner < 0) return under;
    const SilhouetteStyle& style = *styles_[pixel.owner];
    const float opacity = opacityOf(mask, x, y, style.fillWhere).value_or(0);
    const glm::vec3 fill =
        tinted(style.fillColor, pixel.owner) * glm::mix(1.0F, 0.42F + 0.8F * std::sqrt(pixel.luma), style.fillDetail);
    glm::vec4 goal(fill, 1);
    if (style.fillBlend == SilhouetteBlend::Add) goal = under + glm::vec4(fill, 0);
    if (style.fillBlend == SilhouetteBlend::Multiply) goal = under * glm::vec4(fill, 1);
    const bool cut = !inPattern(style.fillPattern, bufferPixels(style.patternSize), x, y);
    const float rim = style.rimStrength * std::pow(1 - std::abs(pixel.facing), style.rimPower) * opacity;
    return glm::mix(under, goal, cut ? 0 : style.fillOpacity * opacity) +
           glm::vec4(tinted(style.rimColor, pixel.owner) * rim, 0);
}

std::vector<glm::vec4> Reference::outcomes(const Mask& mask, int x, int y, const glm::vec4& before) const {
    const Pixel& pixel = at(mask, x, y);
    int least = 0;
    std::vector<Source> best;
    auto source = std::partition_point(mask.sources.begin(), mask.sources.end(),
                                       [&](const Source& each) { return each.y < y - mask.widest; });
    for (; source != mask.sources.end() && source->y <= y + mask.widest; ++source) {
        const int across = source->x - x, up = source->y - y;
        if (std::abs(across) > mask.widest || source->owner == pixel.owner) continue;
        const SilhouetteStyle& style = *styles_[source->owner];
        const int radius = bufferPixels(style.outlineWidth);
        const int cost = across * across + up * up - radius * radius;
        if (cost > least ||
            (pixel.owner >= 0 && selected_[pixel.owner] && style.mergeOutlines && style == styles_[pixel.owner]))
            continue;
        if (cost < least) best.clear();
        least = cost;
        best.push_back(*source);
    }

    const glm::vec4 under = filled(mask, x, y, before);
    if (best.empty()) return {under};
    std::vector<glm::vec4> results;
    for (const Source& each : best) {
        const SilhouetteStyle& style = *styles_[each.owner];
        const auto radius = static_cast<float>(bufferPixels(style.outlineWidth));
        const float apart = std::hypot(static_cast<float>(each.x - x), static_cast<float>(each.y - y));
        const float soft = 1 - glm::smoothstep(radius * (1 - style.outlineSoftness), radius + 0.5F, apart);
        const float alpha = style.outlineOpacity * *opacityOf(mask, each.x, each.y, style.outlineWhere) * soft;
        const glm::vec4 line(tinted(style.outlineColor, each.owner) * style.outlineIntensity, 1);
        results.push_back(pixel.twin <= at(mask, each.x, each.y).twin ? under : glm::mix(under, line, alpha));
    }
    return results;
}

std::vector<glm::vec4> Reference::outcomes(int x, int y) const {
    std::vector<glm::vec4> results;
    for (const glm::vec4& under : outcomes(occluders_, x, y, picture_[y * width_ + x].color)) {
        for (const glm::vec4& each : outcomes(characters_, x, y, under)) results.push_back(each);
    }
    return results;
}

testing::AssertionResult Reference::matches(const Picture& picture) const {
    const HostOptions& options = host_.options();
    const bool eightBit = options.defaultFramebuffer || options.colorFormat != GL_RGBA16F;
    for (int i = 0; i < width_ * height_; ++i) {
        const glm::vec4& got = picture.pixels[i];
        const std::vector<glm::vec4> allowed = outcomes(i % width_, i / width_);
        const auto fits = [&](const glm::vec4& each) {
            return alike(got, each, options.colorFormat != GL_RGB8, eightBit);
        };
        if (std::any_of(allowed.begin(), allowed.end(), fits)) continue;
        const glm::vec4& wanted = allowed[0];
        return testing::AssertionFailure()
               << "at (" << i % width_ << ", " << i / width_ << "): " << got.r << " " << got.g << " " << got.b << " "
               << got.a << ", expected " << wanted.r << " " << wanted.g << " " << wanted.b << " " << wanted.a;
    }
    return testing::AssertionSuccess();
}

testing::AssertionResult Reference::matches(const std::vector<Rail>& rails) const {
    if (rails.size() != rails_.size())
        return testing::AssertionFailure() << rails.size() << " rails, expected " << rails_.size();
    for (const Rail& got : rails) {
        const Rail& wanted = rails_.at(got.id);
        if (got.drawnPixels == wanted.drawnPixels && got.hiddenPixels == wanted.hiddenPixels &&
            got.shown == wanted.shown && std::abs(got.fade - wanted.fade) < 1e-4F &&
            std::abs(got.heldSeconds.value_or(-1) - wanted.heldSeconds.value_or(-1)) < 1e-5F) {
            continue;
        }
        return testing::AssertionFailure()
               << "character " << got.id << ": " << got.hiddenPixels << " of " << got.drawnPixels << ", shown "
               << got.shown << ", fade " << got.fade << "; expected " << wanted.hiddenPixels << " of "
               << wanted.drawnPixels << ", shown " << wanted.shown << ", fade " << wanted.fade;
    }
    return testing::AssertionSuccess();
}

int Reference::paintedPixels() const {
    int painted = 0;
    for (int i = 0; i < width_ * height_; ++i)
        painted += outcomes(i % width_, i / width_)[0] != picture_[i].color ? 1 : 0;
    return painted;
}

}  // namespace scrim::test
