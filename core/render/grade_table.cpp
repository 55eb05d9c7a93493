#include "render/grade_table.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <glm/common.hpp>
#include <vector>

#include "render/color.hpp"

namespace scrim::render {
namespace {

constexpr int tablePoints = 33;
constexpr int samplesToCell = 3;  ///< Along each axis.
constexpr int tableSamples = (tablePoints - 1) * samplesToCell + 1;
constexpr float byteStep = 1.0F / 255;

/// Red runs fastest.
glm::ivec3 placeInCube(int index, int side) {
    return {index % side, index / side % side, index / (side * side)};
}

/// One channel of the table, beside the grade at three times as many colours each way.
class ChannelFit {
public:
    /// The points start on the grade.
    explicit ChannelFit(std::vector<float> wanted) : wanted_(std::move(wanted)), given_(wanted_.size()) {
        for (int point = 0; point < static_cast<int>(points_.size()); ++point)
            move(point, wanted_[sampleAt(placeInCube(point, tablePoints) * samplesToCell)]);
    }

    /// Where a channel runs into 0 or 1 the grade has a corner, which a straight line between two points cuts off.
    /// The points round it move, beyond 0..1 if that helps, until the worst errors are least. Grey points stay.
    void relax() {
        constexpr int sweeps = 24;
        std::vector<int> loose;
        for (int point = 0; point < static_cast<int>(points_.size()); ++point) {
            const glm::ivec3 place = placeInCube(point, tablePoints);
            float worst = 0;
            forEachSample(point, [&](int sample, float) { worst = std::max(worst, std::abs(errorAt(sample))); });
            if (worst > byteStep && place != glm::ivec3(place.x)) loose.push_back(point);
        }
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            for (const int point : loose) move(point, stepFor(point));
        }
    }

    float at(int point) const { return points_[point]; }

private:
    static int sampleAt(glm::ivec3 place) { return (place.z * tableSamples + place.y) * tableSamples + place.x; }

    /// With each one's share of the point, under trilinear interpolation.
    template <class Visit>
    static void forEachSample(int point, const Visit& visit) {
        const glm::ivec3 middle = placeInCube(point, tablePoints) * samplesToCell;
        const glm::ivec3 low = glm::max(middle - (samplesToCell - 1), 0);
        const glm::ivec3 high = glm::min(middle + (samplesToCell - 1), tableSamples - 1);
        const auto share = [](int apart) { return 1 - static_cast<float>(std::abs(apart)) / samplesToCell; };
        for (int z = low.z; z <= high.z; ++z) {
            for (int y = low.y; y <= high.y; ++y) {
                for (int x = low.x; x <= high.x; ++x)
                    visit(sampleAt({x, y, z}), share(x - middle.x) * share(y - middle.y) * share(z - middle.z));
            }
        }
    }

    /// What lies beyond 0..1 is clipped, and so is right where the grade is clipped too.
    float errorAt(int sample) const {
        const float wanted = wanted_[sample], given = given_[sample];
        return std::clamp(given, 0.0F, 1.0F) == wanted ? 0 : wanted - given;
    }

    /// Least squares, in which errors of up to a few steps of a byte weigh more as they grow.
    float stepFor(int point) const {
        float pull = 0, stiffness = 0;
        forEachSample(point, [&](int sample, float share) {
            const float error = errorAt(sample), steps = std::min(std::abs(error) / byteStep, 3.5F);
            const float weight = share * (steps * steps + (error == 0 ? 0.02F : 0.3F));
            pull += weight * error;
            stiffness += weight * share;
        });
        return 0.5F * pull / stiffness;
    }

    void move(int point, float by) {
        points_[point] += by;
        forEachSample(point, [&](int sample, float share) { given_[sample] += share * by; });
    }

    std::vector<float> wanted_, given_;
    std::vector<float> points_ = std::vector<float>(std::size_t{tablePoints} * tablePoints * tablePoints);
};

}  // namespace

std::string gradeTable(const Look& look) {
    std::array<std::vector<float>, 3> wanted;
    for (int sample = 0; sample < tableSamples * tableSamples * tableSamples; ++sample) {
        const glm::vec3 color = gradedSrgb(look, glm::vec3(placeInCube(sample, tableSamples)) / (tableSamples - 1.0F));
        for (int channel = 0; channel < 3; ++channel) wanted[channel].push_back(color[channel]);
    }
    std::vector<ChannelFit> channels;
    for (std::vector<float>& values : wanted) channels.emplace_back(std::move(values)).relax();

    std::string text = "# Apply after exposure and tone mapping. sRGB in and out.\nLUT_3D_SIZE " +
                       std::to_string(tablePoints) + "\nDOMAIN_MIN 0 0 0\nDOMAIN_MAX 1 1 1\n";
    for (int point = 0; point < tablePoints * tablePoints * tablePoints; ++point) {
        for (int channel = 0; channel < 3; ++channel) {
            std::array<char, 16> digits{};
            std::to_chars(digits.data(), &digits.back(), channels[channel].at(point), std::chars_format::fixed, 5);
            text.append(digits.data()).push_back(channel < 2 ? ' ' : '\n');
        }
    }
    return text;
}

}  // namespace scrim::render
