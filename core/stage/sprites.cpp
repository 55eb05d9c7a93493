#include "stage/sprites.hpp"

#include <cmath>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/constants.hpp>

#include "stage/motion.hpp"

namespace scrim::stage {
namespace {

int frameAt(const Item& item, const Sprite& sprite, double time) {
    const int count = framesOf(sprite);
    if (count <= 1) return sprite.firstFrame;
    // A time such as 18 / 60 s must not fall just short of the frame that starts then.
    constexpr double tolerance = 1e-4;
    const double played = std::floor(clipTimeAt(item, time) * sprite.rate + tolerance);
    return sprite.firstFrame + static_cast<int>(wrap(played, count));
}

glm::mat3 billboardAxes(Billboard billboard, const View* view) {
    if (!view || billboard == Billboard::None) return glm::mat3(1);
    const glm::mat3 camera = view->axes();
    if (billboard == Billboard::Full) return camera;
    return rotationMatrix({0, glm::degrees(std::atan2(-camera[0].z, camera[0].x)), 0});
}

}  // namespace

glm::vec2 frameMetres(const Sprite& sprite, const model::Model& quad) {
    const model::Image& sheet = *quad.images.front();
    return glm::vec2(sheet.width, sheet.height) / glm::vec2(sprite.columns, sprite.rows) / sprite.pixelsPerMetre;
}

void showSprite(Instance& instance, const Item& item, const Sprite& sprite, double time, const View* view) {
    const glm::mat3 axes = billboardAxes(sprite.billboard, view) * rotationMatrix(item.rotation);
    const float heading = item.facePath ? headingAt(item, time) : 0;
    const bool goesLeft =
        item.facePath && glm::dot(glm::vec3(std::sin(heading), 0, std::cos(heading)), axes[0]) < -0.01f;
    const glm::vec2 flipped(sprite.flipX != goesLeft, sprite.flipY);

    const glm::vec2 grid(sprite.columns, sprite.rows);
    const int frame = frameAt(item, sprite, time);
    const glm::vec2 cell = glm::ivec2(frame % sprite.columns, frame / sprite.columns);
    instance.uvWindow = {(cell + flipped) / grid, (1.0f - 2.0f * flipped) / grid};

    const glm::vec2 size = frameMetres(sprite, *instance.model);
    const glm::vec2 pivot(flipped.x > 0 ? 1 - sprite.pivot.x : sprite.pivot.x, sprite.pivot.y);
    const glm::mat4 placement = glm::translate(glm::mat4(1), positionAt(item, time)) * glm::mat4(axes);
    instance.transform = glm::translate(glm::scale(placement, item.scale * glm::vec3(size, 1)), -glm::vec3(pivot, 0));
    instance.sprite = true;
    instance.additive = sprite.blend == Blend::Additive;
    instance.moves |= sprite.billboard != Billboard::None || framesOf(sprite) > 1;
}

void addPuffs(std::vector<Instance>& instances, const Instance& emitter, const Smoke& smoke, double time,
              const View& view) {
    const glm::mat4 facing(view.axes());
    const float scale = glm::length(glm::vec3(emitter.transform[1]));
    for (int index = 0; index < smoke.count; ++index) {
        const auto age = static_cast<float>(wrap(time / smoke.lifetime + static_cast<double>(index) / smoke.count, 1));
        // The golden angle sends neighbours far apart, and never repeats a direction.
        const float angle = static_cast<float>(index) * 2.39996f + age;
        const float reach = smoke.spread * age * (0.4f + 0.6f * glm::fract(static_cast<float>(index) * 0.7549f));
        const glm::vec3 drift =
            smoke.velocity * (age * smoke.lifetime) + glm::vec3(std::cos(angle), 0, std::sin(angle)) * reach;
        const float size = std::max(scale * glm::mix(smoke.startSize, smoke.endSize, age), 1e-4f);

        Instance& puff = instances.emplace_back(emitter);
        puff.id += index;
        puff.transform = glm::translate(glm::mat4(1), glm::vec3(emitter.transform * glm::vec4(drift, 1))) * facing;
        puff.transform = glm::translate(glm::scale(puff.transform, glm::vec3(size)), {-0.5f, -0.5f, 0});
        puff.bounds = puff.nearBounds = puff.model->bounds.transformed(puff.transform);
        const glm::vec2 flipped(index & 1, (index >> 1) & 1);
        puff.uvWindow = {flipped, 1.0f - 2.0f * flipped};
        puff.tint = {glm::convertSRGBToLinear(smoke.color),
                     smoke.opacity * glm::smoothstep(0.0f, 0.12f, age) * (1 - glm::smoothstep(0.2f, 1.0f, age))};
        puff.sprite = true;
        puff.additive = smoke.additive;
        puff.moves = true;
    }
}

glm::vec3 snapToTexels(const glm::vec3& point, const View& view) {
    const glm::mat3 axes = view.axes();
    const glm::vec2 across(point * axes);
    // Rounding a little off the half keeps a point that lies on it from flickering between two texels.
    const glm::vec2 snapped = glm::floor(across / view.texelSize + 0.501f) * view.texelSize;
    return point + axes * glm::vec3(snapped - across, 0);
}

}  // namespace scrim::stage
