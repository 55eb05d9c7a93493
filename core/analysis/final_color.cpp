#include "analysis/final_color.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/gtc/type_precision.hpp>
#include <utility>
#include <vector>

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

struct Trial {
    Color value;
    float miss = 0;

    bool operator<(const Trial& other) const { return miss < other.miss; }
};

/// The cube of colours round `centre`, `reach` steps each way, with the centre first.
template <class Try>
std::vector<Trial> trialsAround(Color centre, int reach, int step, const Try& trialOf) {
    std::vector<Trial> trials{trialOf(centre)};
    for (int red = -reach; red <= reach; ++red) {
        for (int green = -reach; green <= reach; ++green) {
            for (int blue = -reach; blue <= reach; ++blue) {
                trials.push_back(trialOf(fromChannels(channelsOf(centre) + glm::ivec3(red, green, blue) * step)));
            }
        }
    }
    return trials;
}

template <class Try>
Trial descend(Trial best, const Try& trialOf) {
    for (int step = 16; step > 0;) {
        const std::vector<Trial> trials = trialsAround(best.value, 2, step, trialOf);
        const Trial next = *std::min_element(trials.begin(), trials.end());
        if (!(next < best)) step /= 2;
        best = next;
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
    const auto trialOf = [&](Color value) {
        return Trial{value, glm::distance(toOklab(render::finalColor(look, render::linearColor(value) * gain)), goal)};
    };
    const auto showsWanted = [&](Color value) {
        const glm::ivec3 apart = glm::abs(channelsOf(finalColorOf(look, key, value)) - channelsOf(wanted));
        return std::max({apart.r, apart.g, apart.b}) <= 1;
    };
    // A descent can strand where a channel clips, so it is tried again from the next best of a coarse grid.
    constexpr std::size_t mostStarts = 12;
    std::vector<Trial> starts = trialsAround({128, 128, 128}, 3, 40, trialOf);
    std::partial_sort(starts.begin(), starts.begin() + mostStarts, starts.end());
    Trial best = descend(trialOf(wanted), trialOf);
    for (std::size_t start = 0; start < mostStarts && !showsWanted(best.value); ++start) {
        best = std::min(best, descend(starts[start], trialOf));
    }
    // A dark channel beside a bright one moves the result little, which makes a long, narrow valley.
    for (Color before = wanted; !showsWanted(best.value) && std::exchange(before, best.value) != best.value;) {
        const std::vector<Trial> trials = trialsAround(best.value, 8, 1, trialOf);
        best = *std::min_element(trials.begin(), trials.end());
    }
    // Where the grade is steep, one step of the preset's value is several on the screen.
    constexpr float unnoticeable = 0.005F;
    return {best.value, finalColorOf(look, key, best.value), showsWanted(best.value) || best.miss < unnoticeable};
}

}  // namespace scrim::analysis
