#include "stage/spot_search.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

namespace scrim::stage {
namespace {

constexpr glm::ivec2 pictureShape{16, 9};

struct Angle {
    float pitch;     ///< Degrees above the level.
    float distance;  ///< In sizes of the body.
    float merit;
};

/// From above, as the games that need silhouettes are played; then lower and closer for rooms, and far for low hills.
constexpr std::array<Angle, 7> angles{{{32, 4.8f, 0.3f},
                                       {20, 4.2f, 0.22f},
                                       {28, 3.2f, 0.1f},
                                       {12, 3.2f, 0.05f},
                                       {6, 2.4f, -0.1f},
                                       {3, 9, -0.3f},
                                       {3, 18, -0.5f}}};
constexpr int sides = 8;

struct Place {
    glm::vec3 feet{0};
    std::optional<float> imaginedFloor;
    float merit = 0;
};

struct Candidate {
    Spot spot;
    float merit = 0;
};

float sizeOf(const Body& body) {
    return std::max(body.height, 2.6f * body.radius);
}

View viewOf(const Body& body, const glm::vec3& feet, float yaw, const Angle& angle) {
    const float pitch = glm::radians(angle.pitch);
    const float distance = angle.distance * sizeOf(body);
    View view{.target = feet + glm::vec3(0, body.height / 2, 0), .nearPlane = distance / 50};
    // From afar, a longer lens keeps the body as large.
    view.fov = std::min(view.fov, std::round(view.fov * 5 / angle.distance));
    view.position = view.target + (directionOf(yaw) * std::cos(pitch) + glm::vec3(0, std::sin(pitch), 0)) * distance;
    return view;
}

/// Open ground is where a character would be. Roofs and table tops end in ledges, and cupboards in walls.
float meritOfGround(const Ground& ground, const LevelRays& level, const Body& body, const glm::vec3& feet) {
    const float reach = 3 * body.height;
    float walked = 0;
    int ledges = 0;
    for (int side = 0; side < sides; ++side) {
        const glm::vec3 direction = directionOf(glm::two_pi<float>() * (static_cast<float>(side) + 0.5f) / sides);
        const std::vector<glm::vec3> way = ground.walk(feet, direction, reach);
        const glm::vec3 end = way.empty() ? feet : way.back();
        const float length = glm::distance(end, feet);
        walked += length / reach;
        ledges += length < 0.9f * reach && !ground.blocked(end, direction * (0.2f * body.height));
    }
    const glm::vec3 ankle = feet + glm::vec3(0, 0.02f * body.height, 0);
    const std::optional<Hit> floor = level.cast({ankle, {0, -1, 0}}, Surfaces::Solid, body.height);
    const float slope = floor ? 1 - floor->normal.y : 0;
    return std::min(walked / sides, 0.5f) - 0.15f * static_cast<float>(ledges) - 3 * slope -
           (ground.isUnderWater(feet) ? 0.6f : 0);
}

std::vector<Place> findPlaces(const LevelRays& level, const Body& body, const std::function<void(float)>& report) {
    constexpr std::size_t columns = 500;
    const float lowest = level.bounds().min.y;
    const Ground real(level, body);
    const Ground imagined(level, body, lowest);
    const std::vector<glm::vec3> detail = sampleDetail(level.instances(), columns);
    const glm::vec3 heart = coreBounds(detail, 0.2f).center();
    const float extent = glm::length(coreBounds(detail, 0.02f).size()) + body.height;

    std::vector<Place> places;
    for (std::size_t index = 0; index < detail.size(); ++index) {
        report(static_cast<float>(index) / static_cast<float>(detail.size()));
        const auto count = static_cast<float>(index);
        const float away = body.radius + sizeOf(body) * 1.6f * glm::fract(count * 0.7549f);
        const glm::vec3 point = detail[index] + directionOf(count * 2.39996f) * away;
        std::vector<glm::vec3> floors = real.floorsAt(point.x, point.z);
        const bool onNothing = floors.empty();
        // What is lower than the body is a slab of ground, and beyond it lies only a fall.
        if (onNothing && level.bounds().size().y > body.height) floors = imagined.floorsAt(point.x, point.z);
        const Ground& ground = onNothing ? imagined : real;
        for (const glm::vec3& feet : floors) {
            if (!ground.hasRoom(feet)) continue;
            const float merit = meritOfGround(ground, level, body, feet) - (onNothing ? 0.9f : 0) -
                                0.4f * glm::distance(feet, heart) / extent -
                                0.05f * std::min((feet.y - floors.back().y) / body.height, 4.0f);
            places.push_back({feet, onNothing ? std::optional(lowest) : std::nullopt, merit});
        }
    }
    std::stable_sort(places.begin(), places.end(),
                     [](const Place& left, const Place& right) { return left.merit > right.merit; });
    return places;
}

/// Best when the silhouette is most of the body, and some of the body is seen to compare it with.
float meritOfShare(float share) {
    return share < 0.68f ? 1 - 3.5f * (0.68f - share) : 1 - 1.8f * (share - 0.68f);
}

/// Judges a picture by a coarse grid of rays: nothing in the camera's face, no looking through the backs of walls, not
/// much emptiness, and more than one flat surface to see.
float meritOfPicture(const LevelRays& level, const View& view) {
    constexpr glm::ivec2 grid{10, 6};
    const float distance = glm::distance(view.position, view.target);
    float merit = 0;
    std::optional<Hit> last;
    for (int cell = 0; cell < grid.x * grid.y; ++cell) {
        const glm::vec2 point = (glm::vec2(glm::ivec2(cell % grid.x, cell / grid.x)) + 0.5f) / glm::vec2(grid);
        const std::optional<Hit> hit = level.cast(view.rayThrough(point, pictureShape), Surfaces::Solid);
        if (!hit) {
            merit -= 0.7f;
        } else {
            merit -= 3 * std::max(0.0f, 1 - hit->distance / (0.65f * distance)) + (hit->backFace ? 2.0f : 0);
            const bool differs = last && (last->part != hit->part || glm::dot(last->normal, hit->normal) < 0.9f);
            merit += differs ? 0.4f : 0;
        }
        last = hit;
    }
    return merit / (grid.x * grid.y);
}

/// Under the land, or inside a rock: what is overhead shows its back.
bool isBuried(const LevelRays& level, const View& view) {
    const std::optional<Hit> overhead =
        level.cast({view.position - glm::vec3(0, view.nearPlane, 0), {0, 1, 0}}, Surfaces::Solid);
    return overhead && overhead->backFace;
}

bool hidesPoint(const LevelRays& level, const View& view, const glm::vec3& point) {
    const Ray ray = view.rayTo(point);
    return level.cast(ray, Surfaces::Occluding, glm::distance(ray.origin, point) - 0.3f).has_value();
}

/// A rail comes on only after a while, so passing behind a lamp post at the right moment is not enough.
bool comesUpHidden(const LevelRays& level, const Body& body, const Spot& spot, float lead) {
    const Ground ground(level, body, spot.imaginedFloor);
    const glm::vec3 back = -directionOf(spot.heading);
    if (static_cast<float>(ground.walk(spot.feet, back, lead + ground.stride()).size()) * ground.stride() <= lead)
        return false;
    const auto isHiddenAt = [&](float share) {
        const glm::vec3 offset = back * (lead * share);
        View following = spot.view;
        following.position += offset;
        following.target += offset;
        return std::min(hiddenShare(level, spot.view, body, spot.feet + offset, spot.heading),
                        hiddenShare(level, following, body, spot.feet + offset, spot.heading)) >= 0.45f;
    };
    return isHiddenAt(0.7f) && isHiddenAt(0.35f);
}

}  // namespace

Spot findSpot(const LevelRays& level, const Body& body, float lead, const Progress& progress) {
    const auto report = [&](float share) {
        if (progress && !progress(share)) throw model::Cancelled();
    };
    const auto spotAt = [&](const Place& place, float yaw, const Angle& angle) {
        const float heading = yaw + glm::radians(lead > 0 ? 65.0f : 25.0f);
        return Spot{place.feet, heading, viewOf(body, place.feet, yaw, angle), 0, place.imaginedFloor};
    };
    const std::vector<Place> places = findPlaces(level, body, [&](float share) { report(0.5f * share); });

    // The most that a share, an angle and a picture can add, so that what cannot win is not looked at.
    constexpr float bestShare = 1;
    constexpr float bestPicture = 0.3f;
    constexpr float leastShare = 0.35f;
    std::optional<Candidate> best;
    const auto couldWin = [&](float merit) { return !best || merit > best->merit; };
    for (std::size_t index = 0; index < places.size(); ++index) {
        report(0.5f + 0.5f * static_cast<float>(index) / static_cast<float>(places.size()));
        const Place& place = places[index];
        for (const Angle& angle : angles) {
            for (int side = 0; side < sides && couldWin(place.merit + angle.merit + bestShare + bestPicture); ++side) {
                Spot spot = spotAt(place, glm::two_pi<float>() * (static_cast<float>(side) + 0.6f) / sides, angle);
                if (!hidesPoint(level, spot.view, place.feet + glm::vec3(0, 0.35f * body.height, 0))) continue;
                if (isBuried(level, spot.view)) continue;
                spot.hiddenShare = hiddenShare(level, spot.view, body, spot.feet, spot.heading);
                float merit = place.merit + angle.merit + meritOfShare(spot.hiddenShare);
                if (spot.hiddenShare < leastShare || !couldWin(merit + bestPicture)) continue;
                spot.walks = lead > 0 && comesUpHidden(level, body, spot, lead);
                if (lead > 0 && !spot.walks) merit -= 0.6f;
                if (!couldWin(merit + bestPicture)) continue;
                merit += meritOfPicture(level, spot.view);
                if (couldWin(merit)) best = {spot, merit};
            }
        }
    }
    if (best) return best->spot;

    const model::Bounds& box = level.bounds();
    const Place anywhere{box.empty() ? glm::vec3(0) : glm::vec3(box.center().x, box.min.y, box.max.z + body.height)};
    Spot plain = spotAt(places.empty() ? anywhere : places.front(), 0.5f, angles.front());
    plain.walks = lead > 0;
    return plain;
}

}  // namespace scrim::stage
