#include "figures.hpp"

namespace sample {
namespace {

void addEyes(Shape& shape, float height, float depth) {
    for (const float side : {-1.0F, 1.0F}) {
        shape.ball({0.12F * side, height, depth}, {0.045F, 0.07F, 0.04F}, rgb(0x241820), 8);
    }
}

Shape buildPerson(glm::vec3 coat, glm::vec3 trim) {
    const glm::vec3 skin = rgb(0xf6c9a2);
    const glm::vec3 leather = rgb(0x54382c);
    Shape person;
    person.lathe({}, {{0, 0.5F}, {0.34F, 0.5F}, {0.25F, 0.8F}, {0.22F, 1.1F}, {0, 1.2F}}, coat);
    person.lathe({}, {{0.285F, 0.72F}, {0.26F, 0.82F}, {0, 0.82F}}, leather);
    person.ball({0, 1.14F, 0}, {0.26F, 0.09F, 0.26F}, trim);
    person.ball({0, 1.43F, 0}, {0.32F, 0.29F, 0.3F}, skin);
    addEyes(person, 1.42F, 0.26F);
    for (const float side : {-1.0F, 1.0F}) {
        Shape leg;
        leg.lathe({0.14F * side, 0, 0}, {{0.08F, 0.05F}, {0.1F, 0.55F}}, rgb(0x3b3f58), 8);
        leg.ball({0.14F * side, 0.09F, 0.05F}, {0.11F, 0.09F, 0.17F}, leather, 8);
        person.limb(leg, 0.55F, 0.6F * side);
        Shape arm;
        arm.ball({0.33F * side, 0.88F, 0}, {0.08F, 0.23F, 0.09F}, coat, 8);
        arm.ball({0.36F * side, 0.65F, 0}, glm::vec3(0.08F), skin, 8);
        person.limb(arm, 1.1F, -0.6F * side);
    }
    return person;
}

Shape buildHero() {
    Shape hero = buildPerson(rgb(0xe8743b), rgb(0xfff1d0));
    hero.lathe({0, 1.57F, 0}, {{0, 0}, {0.47F, 0}, {0.27F, 0.1F}, {0.12F, 0.38F}, {0, 0.62F}}, rgb(0xc2452f));
    hero.ball({0, 0.88F, -0.3F}, {0.21F, 0.24F, 0.15F}, rgb(0x8a5a3a));
    return hero;
}

Shape buildTeammate() {
    const glm::vec3 hair = rgb(0x5a3425);
    Shape teammate = buildPerson(rgb(0x2f9fb5), rgb(0xffd45e));
    teammate.ball({0, 1.52F, -0.06F}, {0.35F, 0.28F, 0.32F}, hair);
    for (const float side : {-1.0F, 1.0F}) teammate.ball({0.31F * side, 1.74F, -0.06F}, glm::vec3(0.15F), hair);
    return teammate;
}

Shape buildGuard() {
    const glm::vec3 steel = rgb(0xaeb6c4);
    Shape guard = buildPerson(rgb(0x6b3560), steel);
    guard.lathe({0, 1.53F, 0}, {{0, 0}, {0.42F, 0}, {0.31F, 0.07F}, {0.24F, 0.24F}, {0, 0.33F}}, steel);
    guard.ball({0, 1.92F, -0.05F}, {0.05F, 0.13F, 0.2F}, rgb(0xd8353f), 8);
    guard.lathe({0.46F, 0, 0.1F}, {{0.03F, 0.2F}, {0.03F, 1.85F}}, rgb(0x8a5a3a), 6);
    guard.lathe({0.46F, 1.8F, 0.1F}, {{0, 0}, {0.09F, 0.1F}, {0, 0.4F}}, steel, 4, Shape::Surface::Faceted);
    return guard;
}

Shape buildSpirit() {
    const glm::vec3 sheet = rgb(0xeef6ff);
    Shape spirit;
    // clang-format off
    spirit.lathe({}, {{0, 0.15F}, {0.07F, 0.3F}, {0.14F, 0.5F}, {0.22F, 0.7F}, {0.3F, 0.9F}, {0.36F, 1.1F},
                      {0.39F, 1.3F}, {0.39F, 1.5F}}, sheet);
    // clang-format on
    spirit.ball({0, 1.5F, 0}, {0.39F, 0.4F, 0.39F}, sheet);
    for (const float side : {-1.0F, 1.0F}) spirit.ball({0.36F * side, 1.2F, 0.1F}, {0.17F, 0.08F, 0.1F}, sheet, 8);
    addEyes(spirit, 1.56F, 0.35F);
    return spirit;
}

Shape buildDancer() {
    Shape dancer = buildPerson(rgb(0x7fb069), rgb(0xf7a8c4));
    dancer.lathe({0, 1.58F, 0}, {{0, 0}, {0.45F, 0}, {0, 0.24F}}, rgb(0xe9cf86));
    return dancer;
}

Shape buildGem() {
    Shape gem;
    gem.lathe({0, 0.45F, 0}, {{0, 0}, {0.3F, 0.4F}, {0.18F, 0.56F}, {0, 0.56F}}, rgb(0xffc93c), 6,
              Shape::Surface::Faceted);
    return gem;
}

}  // namespace

Shape buildFigure(Figure figure) {
    switch (figure) {
        case Figure::Hero:
            return buildHero();
        case Figure::Teammate:
            return buildTeammate();
        case Figure::Guard:
            return buildGuard();
        case Figure::Spirit:
            return buildSpirit();
        case Figure::Dancer:
            return buildDancer();
        case Figure::Gem:
            break;
    }
    return buildGem();
}

Shape buildNameTag(std::uint64_t player) {
    constexpr int columns = 7;
    constexpr int rows = 5;
    constexpr float dot = 0.07F;
    // clang-format off
    const char* letters = player == 0 ? "###  # " "# # ## " "###  # " "#    # " "#   ###"
                                      : "### ###" "# #   #" "### ###" "#   #  " "#   ###";
    // clang-format on
    Shape tag;
    const auto paint = [&](glm::vec2 low, glm::vec2 high, float grey) {
        tag.quad(glm::vec3(low, 0) * dot, glm::vec3(high.x, low.y, 0) * dot, glm::vec3(high, 0) * dot,
                 glm::vec3(low.x, high.y, 0) * dot, glm::vec3(grey));
    };
    paint({-5, 1}, {5, 8}, 0.125F);
    paint({-1, 0}, {1, 1}, 0.125F);
    for (int i = 0; i < columns * rows; ++i) {
        const glm::vec2 low = glm::vec2(glm::ivec2(i % columns, rows + 1 - i / columns)) - glm::vec2(3.5F, 0);
        if (letters[i] == '#') paint(low, low + 1.0F, 1);
    }
    return tag;
}

}  // namespace sample
