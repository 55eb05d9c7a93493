#include "stage/ground.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include "stage/motion.hpp"

namespace scrim::stage {
namespace {

constexpr glm::vec3 upward{0, 1, 0};
/// The cosine of 42 degrees.
constexpr float leastFlatness = 0.74f;

constexpr int compassPoints = 8;

glm::vec3 compassPoint(int index) {
    return directionOf(glm::two_pi<float>() * static_cast<float>(index) / compassPoints);
}

/// The n-th of a sequence that fills a triangle evenly, as weights of its second and third corners.
glm::vec2 spreadInTriangle(std::size_t index) {
    const glm::vec2 point = glm::fract(0.5 + static_cast<double>(index) * glm::dvec2(0.7548776662, 0.5698402910));
    return point.x + point.y > 1 ? 1.0f - point : point;
}

/// By part: whether it is a rigid thing that hangs from a skeleton, as a weapon does from a hand.
std::vector<bool> carriedParts(const model::Model& model) {
    std::vector<bool> onJoint(model.nodes.size());
    for (const model::Skin& skin : model.skins) {
        for (const int joint : skin.joints) onJoint[joint] = true;
    }
    for (std::size_t node = 0; node < onJoint.size(); ++node) {
        if (model.nodes[node].parent != model::none && onJoint[model.nodes[node].parent]) onJoint[node] = true;
    }
    std::vector<bool> carried;
    carried.reserve(model.parts.size());
    for (const model::Part& part : model.parts) carried.push_back(part.skin == model::none && onJoint[part.node]);
    return carried;
}

/// The corners of every triangle that shows, three by three. `skipped` is by part, or empty.
std::vector<glm::vec3> posedTriangles(const Instance& instance, const std::vector<bool>& skipped = {}) {
    constexpr std::size_t mostTriangles = 50000;
    const model::Model& model = *instance.model;
    const std::size_t stride = 3 * (1 + model.triangleCount() / mostTriangles);
    std::vector<glm::vec3> corners;
    std::vector<glm::vec3> positions;
    for (std::size_t index = 0; index < model.parts.size(); ++index) {
        const model::Primitive& primitive = model.primitiveOf(model.parts[index]);
        if (instance.marks(index).hidden || primitive.topology != model::Topology::Triangles) continue;
        if (!skipped.empty() && skipped[index]) continue;
        instance.pose->positions(model.parts[index], positions);
        for (std::size_t first = 0; first + 2 < primitive.indices.size(); first += stride) {
            for (std::size_t corner = first; corner < first + 3; ++corner) {
                corners.emplace_back(instance.transform * glm::vec4(positions[primitive.indices[corner]], 1));
            }
        }
    }
    return corners;
}

/// By triangle: twice the area of it and of all before it.
std::vector<double> runningAreas(const std::vector<glm::vec3>& corners) {
    std::vector<double> areaUpTo;
    double area = 0;
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        area += glm::length(glm::cross(corners[first + 1] - corners[first], corners[first + 2] - corners[first]));
        areaUpTo.push_back(area);
    }
    return areaUpTo;
}

double areaOf(const std::vector<glm::vec3>& corners) {
    return corners.empty() ? 0 : runningAreas(corners).back();
}

std::vector<glm::vec3> spreadByArea(const std::vector<glm::vec3>& corners, std::size_t count) {
    const std::vector<double> areaUpTo = runningAreas(corners);
    const double area = areaUpTo.empty() ? 0 : areaUpTo.back();
    std::vector<glm::vec3> points;
    for (std::size_t index = 0; index < count && std::isnormal(area); ++index) {
        const double wanted = area * (static_cast<double>(index) + 0.5) / static_cast<double>(count);
        const glm::vec3* corner =
            &corners[3 * (std::lower_bound(areaUpTo.begin(), areaUpTo.end(), wanted) - areaUpTo.begin())];
        const glm::vec2 weights = spreadInTriangle(index);
        points.push_back(corner[0] + (corner[1] - corner[0]) * weights.x + (corner[2] - corner[0]) * weights.y);
    }
    return points;
}

model::Bounds boxRound(const std::vector<glm::vec3>& points) {
    model::Bounds box;
    for (const glm::vec3& point : points) box.add(point);
    return box;
}

/// The height that it stands on. A weapon, a cloak or a tail may reach lower.
float solesOf(const Instance& instance, const std::vector<glm::vec3>& corners) {
    const std::vector<glm::vec3> unladen = posedTriangles(instance, carriedParts(*instance.model));
    // A robot is nearly all rigid parts on a skeleton.
    const bool carries = areaOf(unladen) > 0.2 * areaOf(corners);
    const model::Bounds box = boxRound(carries ? unladen : corners);

    // Where all is one mesh: legs that reach below the origin are under the body, and anything else is to one side.
    const std::vector<glm::vec3> points = spreadByArea(carries ? unladen : corners, 512);
    std::vector<glm::vec3> below = points;
    std::erase_if(below, [&](const glm::vec3& point) { return point.y > -0.05f * box.size().y; });
    if (below.empty() || 8 * below.size() > points.size()) return box.min.y;
    const glm::vec3 aside = boxRound(below).center() - coreBounds(points, 0.2f).center();
    return std::hypot(aside.x, aside.z) > 0.12f * box.size().y ? 0 : box.min.y;
}

}  // namespace

bool isFloor(const Hit& hit) {
    return !hit.backFace && hit.normal.y >= leastFlatness;
}

glm::vec3 directionOf(float heading) {
    return {std::sin(heading), 0, std::cos(heading)};
}

Body measureBody(const Scene& scene, ItemRef reference, double time) {
    constexpr std::size_t pointCount = 48;
    Body body;
    std::vector<glm::vec3> corners;
    float soles = 0;
    if (scene.assetOf(reference)) {
        Item item = scene.stage()[reference];
        item.path = {PathKey()};  // At the origin, with its clip on the spot.
        item.hidden = false;
        const Scene alone({.characters = {std::move(item)}}, scene.assets());
        if (const auto instance = alone.instanceAt({Role::Character, 0}, time, View())) {
            corners = posedTriangles(*instance);
            soles = solesOf(*instance, corners);
        }
        // A runner in mid-air comes down again.
        if (const auto rest = alone.instanceAtRest({Role::Character, 0}, time)) {
            soles = std::min(soles, std::max(rest->bounds.min.y, 0.0f));
        }
    }
    body.points = spreadByArea(corners, pointCount);
    if (body.points.empty()) {
        for (std::size_t index = 0; index < pointCount; ++index) {
            const auto share = (static_cast<float>(index) + 0.5f) / pointCount;
            body.points.push_back(directionOf(static_cast<float>(index) * 2.4f) * body.radius +
                                  upward * (share * body.height));
        }
        return body;
    }

    // A sword or a wing may brush a wall; the trunk may not.
    const model::Bounds trunk = coreBounds(body.points, 0.1f);
    const float width = std::max(trunk.size().x, trunk.size().z);
    body.height = std::max(boxRound(corners).max.y - soles, width / 2);
    body.radius = std::max(width / 2, 0.15f * body.height);
    // Most models stand on their origin, and a stride or a bob must not be taken for an offset.
    const glm::vec3 middle = trunk.center();
    if (std::hypot(middle.x, middle.z) > 1.5f * body.radius) body.feet = {middle.x, 0, middle.z};
    if (std::abs(soles) > 0.15f * body.height) body.feet.y = soles;
    for (glm::vec3& point : body.points) point -= body.feet;
    return body;
}

float hiddenShare(const LevelRays& level, const View& view, const Body& body, const glm::vec3& feet, float heading,
                  float gap) {
    const glm::mat3 turn = rotationMatrix({0, glm::degrees(heading), 0});
    const glm::vec3 forward = view.forward();
    int hidden = 0;
    for (const glm::vec3& point : body.points) {
        const glm::vec3 world = feet + turn * point;
        const Ray ray = view.rayTo(world);
        // The gap is measured along the view axis, not the ray.
        const float reach = (glm::dot(world - ray.origin, forward) - gap) / glm::dot(ray.direction, forward);
        hidden += reach > 0 && level.cast(ray, Surfaces::Occluding, reach);
    }
    return static_cast<float>(hidden) / static_cast<float>(std::max<std::size_t>(body.points.size(), 1));
}

std::vector<glm::vec3> sampleDetail(const std::vector<Instance>& instances, std::size_t count) {
    const auto trianglesOf = [](const Instance& instance, std::size_t part) {
        const bool counts = !instance.marks(part).hidden && instance.backdrop(part) == model::Backdrop::None;
        return counts ? static_cast<double>(instance.model->triangleCount(instance.model->parts[part])) : 0;
    };
    double total = 0;
    for (const Instance& instance : instances) {
        for (std::size_t part = 0; part < instance.model->parts.size(); ++part) total += trianglesOf(instance, part);
    }
    const double stride = total / static_cast<double>(count);
    double next = stride / 2;
    std::vector<glm::vec3> points;
    for (const Instance& instance : instances) {
        for (std::size_t index = 0; index < instance.model->parts.size(); ++index) {
            const model::Part& part = instance.model->parts[index];
            const model::Primitive& primitive = instance.model->primitiveOf(part);
            const std::vector<glm::mat4>& copies = instance.model->nodes[part.node].instances;
            const std::size_t each = primitive.triangleCount();
            const double triangles = trianglesOf(instance, index);
            for (; next < triangles && total > 0; next += stride) {
                if (part.skin != model::none) continue;
                const auto triangle = static_cast<std::size_t>(next);
                const std::uint32_t* corners = &primitive.indices[3 * (triangle % each)];
                const glm::vec2 weights = spreadInTriangle(points.size());
                const glm::vec3 local = primitive.positions[corners[0]] * (1 - weights.x - weights.y) +
                                        primitive.positions[corners[1]] * weights.x +
                                        primitive.positions[corners[2]] * weights.y;
                const glm::mat4 copy = copies.empty() ? glm::mat4(1) : copies[triangle / each];
                const glm::vec3 point =
                    instance.transform * instance.pose->partMatrix(part) * copy * glm::vec4(local, 1);
                if (std::isfinite(point.x + point.y + point.z)) points.push_back(point);
            }
            next -= triangles;
        }
    }
    return points;
}

model::Bounds coreBounds(std::vector<glm::vec3> points, float share) {
    model::Bounds box;
    const auto skipped = static_cast<std::size_t>(share * static_cast<float>(points.size()));
    for (int axis = 0; axis < 3 && !points.empty(); ++axis) {
        std::sort(points.begin(), points.end(),
                  [&](const auto& left, const auto& right) { return left[axis] < right[axis]; });
        box.min[axis] = points[skipped][axis];
        box.max[axis] = points[points.size() - 1 - skipped][axis];
    }
    return box;
}

Ground::Ground(const LevelRays& level, const Body& body, std::optional<float> imaginedFloor)
    : level_(&level), body_(&body), imaginedFloor_(imaginedFloor) {}

std::vector<glm::vec3> Ground::floorsAt(float x, float z) const {
    constexpr int mostLayers = 48;
    std::vector<glm::vec3> floors;
    if (level_->bounds().empty()) return floors;
    glm::vec3 from(x, level_->bounds().max.y + 1, z);
    for (int layer = 0; layer < mostLayers; ++layer) {
        const std::optional<Hit> hit = level_->cast({from, -upward}, Surfaces::Solid);
        if (!hit && layer == 0 && imaginedFloor_) floors.emplace_back(x, *imaginedFloor_, z);
        if (!hit) break;
        const glm::vec3 skin = upward * (0.005f * body_->height + 1e-6f * std::abs(hit->position.y));
        from = hit->position - skin;
        if (!isFloor(*hit)) continue;
        // The back of a surface overhead is the inside of a hill or a rock.
        const auto ceiling = layer == 0 ? std::nullopt : level_->cast({hit->position + skin, upward}, Surfaces::Solid);
        if (!ceiling || (ceiling->distance > body_->height && !ceiling->backFace)) floors.push_back(hit->position);
    }
    return floors;
}

std::optional<glm::vec3> Ground::below(const glm::vec3& point, float drop) const {
    const std::optional<Hit> hit =
        level_->cast({point + upward * stepHeight(), -upward}, Surfaces::Solid, stepHeight() + drop);
    if (hit) return isFloor(*hit) ? std::optional(hit->position) : std::nullopt;
    if (imaginedFloor_ && point.y - *imaginedFloor_ <= drop) return glm::vec3(point.x, *imaginedFloor_, point.z);
    return std::nullopt;
}

bool Ground::isEnclosed(const glm::vec3& feet) const {
    int insides = 0;
    for (int side = 0; side < compassPoints; ++side) {
        const auto wall = level_->cast({feet + upward * (0.6f * body_->height), compassPoint(side)}, Surfaces::Solid);
        insides += wall && wall->backFace;
    }
    return insides > compassPoints / 2;
}

bool Ground::hasRoom(const glm::vec3& feet) const {
    for (int side = 0; side < compassPoints; ++side) {
        if (blocked(feet, compassPoint(side) * (0.01f * body_->radius))) return false;
    }
    return !isEnclosed(feet);
}

bool Ground::isUnderWater(const glm::vec3& feet) const {
    const Ray down{feet + upward * (1.02f * body_->height), -upward};
    const std::optional<Hit> surface = level_->cast(down, Surfaces::Visible, body_->height);
    return surface && !level_->cast(down, Surfaces::Solid, surface->distance * 1.001f);
}

bool Ground::blocked(const glm::vec3& feet, const glm::vec3& move) const {
    const float length = std::hypot(move.x, move.z);
    if (length <= 0) return false;
    const glm::vec3 direction = glm::vec3(move.x, 0, move.z) / length;
    const auto hitsWall = [&](float share) {
        const auto hit =
            level_->cast({feet + upward * (share * body_->height), direction}, Surfaces::Solid, length + body_->radius);
        return hit && !isFloor(*hit);
    };
    return hitsWall(0.32f) || hitsWall(0.5f) || hitsWall(0.85f);
}

std::optional<glm::vec3> Ground::step(const glm::vec3& feet, const glm::vec3& move) const {
    if (blocked(feet, move)) return std::nullopt;
    return below(feet + glm::vec3(move.x, 0, move.z), stepHeight());
}

std::vector<glm::vec3> Ground::walk(glm::vec3 feet, const glm::vec3& direction, float length) const {
    std::vector<glm::vec3> points;
    for (int count = static_cast<int>(std::clamp(length / stride() + 0.5f, 0.0f, 1e4f)); count > 0; --count) {
        const std::optional<glm::vec3> next = step(feet, direction * stride());
        if (!next) break;
        feet = points.emplace_back(*next);
    }
    return points;
}

std::optional<glm::vec3> Ground::placeNear(const glm::vec3& feet, float distance, float heading) const {
    constexpr int directions = 12;
    for (int index = 0; index < directions; ++index) {
        const float turn = glm::two_pi<float>() * static_cast<float>(index) / directions;
        const std::vector<glm::vec3> way = walk(feet, directionOf(heading + turn), distance);
        if (!way.empty() && glm::distance(way.back(), feet) > 0.7f * distance && hasRoom(way.back())) return way.back();
    }
    return std::nullopt;
}

}  // namespace scrim::stage
