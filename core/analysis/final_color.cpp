#include "analysis/final_color.hpp"

#include <glm/geometric.hpp>
#include <glm/gtc/type_precision.hpp>
#include <glm/vector_relational.hpp>

#include "analysis/perception.hpp"

namespace scrim::analysis {
namespace {

float gainOf(const Look& look, look::Key key) {
    const std::string_view color = key.field->key;
    if (color != "outlineColor" && color != "rimColor") return 1;
    key.field = key.section->find(color == "rimColor" ? "rimStrength" : "outlineIntensity");
    const float gain = std::get<float>(look::valueOf(look, key));
    return gain > 0 ? gain : 1;  // A layer that is off is shown as it will be once it is on.
}

Color fromChannels(glm::ivec3 channels) {
    const glm::u8vec3 bytes = glm::clamp(channels, 0, 255);
    return {bytes.r, bytes.g, bytes.b};
}

glm::ivec3 channelsOf(Color color) {
    return {color.red, color.green, color.blue};
}

/// The best of the cube of colours round `best`, `reach` steps each way. A tie keeps `best`.
template <class Miss>
Color bestAround(Color best, int reach, int step, const Miss& miss) {
    const glm::ivec3 centre = channelsOf(best);
    float least = miss(best);
    for (int red = -reach; red <= reach; ++red) {
        for (int green = -reach; green <= reach; ++green) {
            for (int blue = -reach; blue <= reach; ++blue) {
                const Color tried = fromChannels(centre + glm::ivec3(red, green, blue) * step);
                if (const float missed = miss(tried); missed < least) {
                    least = missed;
                    best = tried;
                }
            }
        }
    }
    return best;
}

}  // namespace

Color finalColorOf(const Look& look, const look::Key& key, Color value) {
    return render::encodeColor(render::finalColor(look, render::linearColor(value) * gainOf(look, key)));
}

// Tone mapping mixes the channels and clips them, so it has no inverse. A search needs none.
ColorSolution solveFinalColor(const Look& look, const look::Key& key, Color wanted) {
    const float gain = gainOf(look, key);
    const glm::vec3 goal = toOklab(render::linearColor(wanted));
    const auto miss = [&](Color value) {
        return glm::distance(toOklab(render::finalColor(look, render::linearColor(value) * gain)), goal);
    };
    Color best = bestAround(wanted, 5, 51, miss);
    for (int step = 16; step > 0; step /= 2) {
        for (Color before = best; (best = bestAround(before, 2, step, miss)) != before;) before = best;
    }
    const Color final = finalColorOf(look, key, best);
    // Where the grade is steep, one step of the preset's value is several on the screen.
    const bool sameBytes =
        glm::all(glm::lessThanEqual(glm::abs(channelsOf(final) - channelsOf(wanted)), glm::ivec3(1)));
    constexpr float unnoticeable = 0.005F;
    return {best, final, sameBytes || miss(best) < unnoticeable};
}

}  // namespace scrim::analysis
