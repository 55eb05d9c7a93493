#include "render/studio.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "headless/context.hpp"

namespace scrim {

std::ostream& operator<<(std::ostream& stream, Color color) {
    return stream << "rgb(" << +color.red << ", " << +color.green << ", " << +color.blue << ")";
}

}  // namespace scrim

namespace scrim::test {

model::Material unlit(Color color, float alpha) {
    return {.baseColor = {render::linearColor(color), alpha},
            .alphaMode = alpha < 1 ? model::AlphaMode::Blend : model::AlphaMode::Opaque,
            .unlit = true};
}

model::Material matt(Color color) {
    return {.baseColor = {render::linearColor(color), 1}, .metallic = 0};
}

model::Model card(glm::vec4 box, float z, model::Material material) {
    const auto corner = [&](float x, float y) {
        const glm::vec2 fromMiddle = (glm::vec2(x, y) - glm::vec2(studioSize) / 2.0F) / pixelsPerMetre;
        return glm::vec3(fromMiddle.x, -fromMiddle.y, z);
    };
    model::Primitive quad;
    quad.indices = {0, 1, 2, 0, 2, 3};
    quad.positions = {corner(box.x, box.w), corner(box.z, box.w), corner(box.z, box.y), corner(box.x, box.y)};
    quad.normals.assign(4, {0, 0, 1});
    quad.uvs = {{{0, 1}, {1, 1}, {1, 0}, {0, 0}}};
    for (const glm::vec3& position : quad.positions) quad.bounds.add(position);

    model::Model model;
    model.bounds = quad.bounds;
    model.materials.push_back(std::move(material));
    model.meshes.push_back({.name = "card", .primitives = {std::move(quad)}});
    model.nodes.push_back({.name = "card", .mesh = 0});
    model.parts.push_back({.name = "card"});
    return model;
}

model::Image imageOf(int width, std::initializer_list<glm::ivec4> texels) {
    model::Image image{width, static_cast<int>(texels.size()) / width, {}};
    for (const glm::ivec4& texel : texels) {
        for (int channel = 0; channel < 4; ++channel) image.pixels.push_back(static_cast<std::uint8_t>(texel[channel]));
    }
    return image;
}

model::Texture addTexture(model::Model& model, model::Image image) {
    model.images.push_back(model::shareImage(std::move(image)));
    return {.image = static_cast<int>(model.images.size()) - 1,
            .sampler = {
                .magnify = model::Filter::Nearest, .minify = model::Filter::Nearest, .mipmaps = model::Mipmaps::None}};
}

Color Picture::at(int x, int y) const {
    const std::uint8_t* pixel = &image.pixels.at((y * image.width + x) * 4);
    return {pixel[0], pixel[1], pixel[2]};
}

std::vector<bool> Picture::where(Color color) const {
    std::vector<bool> found;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) found.push_back(at(x, y) == color);
    }
    return found;
}

int Picture::count(Color color) const {
    const std::vector<bool> found = where(color);
    return static_cast<int>(std::count(found.begin(), found.end(), true));
}

testing::AssertionResult near(Color actual, Color expected, int tolerance) {
    const int apart = std::max({std::abs(actual.red - expected.red), std::abs(actual.green - expected.green),
                                std::abs(actual.blue - expected.blue)});
    return testing::AssertionResult(apart <= tolerance) << actual << " is " << apart << " from " << expected;
}

render::Renderer& sharedRenderer() {
    static const headless::Context context;
    static render::Renderer renderer(headless::loadGl);
    return renderer;
}

Studio::Studio() {
    stage.camera = {.rig = stage::Rig::Fixed,
                    .projection = stage::Projection::Orthographic,
                    .height = studioSize.y / pixelsPerMetre,
                    .position = {0, 0, 20},
                    .nearPlane = 0.5F,
                    .farPlane = 100};
    look.characterSilhouette.emplace().holdSeconds = 0;
}

stage::Item& Studio::add(stage::Role role, model::Model model) {
    const stage::Item item{.model = "card " + std::to_string(assets.size())};
    assets[stage::keyOf(item)] = std::make_shared<const stage::Asset>(std::move(model));
    return stage.items(role).emplace_back(item);
}

stage::Item& Studio::addLevel(model::Model model) {
    return add(stage::Role::Level, std::move(model));
}

stage::Item& Studio::addCharacter(model::Model model) {
    return add(stage::Role::Character, std::move(model));
}

void Studio::addHiddenHero() {
    addLevel(card({16, 8, 80, 56}, 5, unlit(wallColor)));
    addCharacter(card({40, 20, 56, 44}, 0, unlit(heroColor)));
}

stage::Snapshot Studio::snapshot(double time) const {
    const stage::Scene scene(stage, assets);
    return scene.snapshot(time, stage::cameraAt(scene, time, settings.size));
}

Picture Studio::draw(double time) {
    canvas.draw(snapshot(time), look, settings);
    return {canvas.readPicture()};
}

Rail Studio::rail() {
    return canvas.readRails().at(0);
}

}  // namespace scrim::test
