// However a game stores its colour and depth, the picture is the same.
#include "post/game.hpp"

namespace scrim::test {
namespace {

struct Variant {
    const char* name;
    GameOptions options;
    int tolerance = 1;
};

std::string nameOfVariant(const testing::TestParamInfo<Variant>& variant) {
    return variant.param.name;
}

void expectThePlainGamesPicture(const Variant& variant, const Look& look) {
    const Pixels expected = Game().render(look);
    EXPECT_LE(Game(variant.options).render(look).differenceFrom(expected), variant.tolerance);
}

using PostDepth = testing::TestWithParam<Variant>;

TEST_P(PostDepth, BlursAsThePlainGameDoes) {
    expectThePlainGamesPicture(GetParam(), richLook());
}

const Variant depthVariants[]{
    {"Perspective", {.perspective = true}},
    {"Infinite", {.perspective = true, .infinite = true}},
    {"Reversed", {.perspective = true, .convention = {.reversed = true}}},
    {"InfiniteReversedZeroToOne",
     {.perspective = true, .infinite = true, .convention = {.reversed = true, .zeroToOne = true}}},
    {"OrthographicReversedZeroToOne", {.convention = {.reversed = true, .zeroToOne = true}}},
    {"Logarithmic", {.perspective = true, .convention = {.logarithmicFar = 1000}}},
};
INSTANTIATE_TEST_SUITE_P(, PostDepth, testing::ValuesIn(depthVariants), nameOfVariant);

using PostColor = testing::TestWithParam<Variant>;

TEST_P(PostColor, GivesThePlainGamesPicture) {
    Look look = richLook();
    // A target that holds gamma blends in it, so there the blur sets in a little differently; see below.
    if (GetParam().options.window || GetParam().options.format == gl::formats::bytes) look.depthOfField.reset();
    expectThePlainGamesPicture(GetParam(), look);
}

constexpr Viewport inset{13, 7, 96, 64};
constexpr gl::Format fullFloats{GL_RGBA32F, GL_RGBA, GL_FLOAT, 16};
constexpr gl::Format packedFloats{GL_R11F_G11F_B10F, GL_RGB, GL_FLOAT, 4};
const Variant colorVariants[]{
    {"InsetViewport", {.viewport = inset}},
    {"Multisampled", {.samples = 4, .viewport = inset}},
    {"Srgb", {.format = gl::formats::srgb, .outputFormat = gl::formats::srgb}, 2},
    {"FloatOutput", {.outputFormat = gl::formats::halfFloats}},
    {"PlainBytes", {.format = gl::formats::bytes}, 2},
    {"Window", {.window = true, .viewport = inset}, 2},
    {"SrgbOnEs", {.es = true, .format = gl::formats::srgb, .outputFormat = gl::formats::srgb}, 3},
    {"WindowOnEs", {.es = true, .window = true}, 3},
    {"HalfFloatsOnEs", {.es = true}},
    {"FullFloatsOnEs", {.es = true, .format = fullFloats}},
    {"MultisampledPackedFloatsOnEs", {.es = true, .format = packedFloats, .samples = 4}, 4},
};
INSTANTIATE_TEST_SUITE_P(, PostColor, testing::ValuesIn(colorVariants), nameOfVariant);

TEST(PostHosts, AThinLightBloomsAsMuchOnATargetThatHoldsGamma) {
    const auto render = [](const GameOptions& options) {
        Game game(options);
        game.cards = {{{-32, -48, 160, 160}, 50, glm::vec3(0)}, {{48, 0, 1, 64}, 40, glm::vec3(1)}};
        return game.render({.bloom = {{.intensity = 2, .threshold = 0.25F}}});
    };
    const Pixels expected = render({});
    EXPECT_GT(expected.at(52, 32).r, 30);
    EXPECT_NEAR(render({.format = gl::formats::bytes}).at(52, 32).r, expected.at(52, 32).r, 6);
}

TEST(PostHosts, AWindowIsBlurredByItsOwnDepth) {
    const Look look{.depthOfField = richLook().depthOfField};
    const Pixels expected = Game().render(look);
    for (const bool es : {false, true}) {
        const Pixels pixels = Game({.es = es, .window = true}).render(look);
        EXPECT_EQ(pixels.at(54, 32), glm::ivec3(180, 70, 70)) << "the hero is sharp";
        EXPECT_GT(pixels.at(70, 48).r, 100) << "the lamp spreads past its edge";
        EXPECT_NEAR(pixels.at(70, 48).r, expected.at(70, 48).r, 12);
    }
}

TEST(PostHosts, ACompatibilityContextsAlphaTestCutsNothing) {
    constexpr GLenum alphaTest = 0x0bc0;
    Game game({.compatibility = true});
    const Pixels expected = game.render(richLook());
    PostProcessor post({.loadGl = getProcAddress});
    game.drawScene();
    game.gl.Enable(alphaTest);
    reinterpret_cast<void (*)(GLenum, float)>(getProcAddress("glAlphaFunc"))(GL_NEVER, 0);
    post.draw(richLook(), game.frame());
    EXPECT_TRUE(game.gl.IsEnabled(alphaTest));
    EXPECT_EQ(game.read().differenceFrom(expected), 0);
}

TEST(PostHosts, NothingOutsideTheViewportIsWritten) {
    Game game({.viewport = inset});
    game.gl.BindFramebuffer(GL_FRAMEBUFFER, game.output);
    game.gl.Clear(GL_COLOR_BUFFER_BIT);
    const Look look = richLook(FocusMode::TiltShift);
    const Pixels inside = game.render(look);
    const Pixels all = game.read(Viewport{0, 0, 117, 79});
    EXPECT_EQ(std::count(all.bytes.begin(), all.bytes.end(), 0), 4 * (117 * 79 - 96 * 64));
    EXPECT_LE(Game().render(look).differenceFrom(inside), 1);
}

TEST(PostHosts, AnEncodingThatIsToldOverridesTheFormats) {
    Game game({.format = gl::formats::bytes});
    PostProcessor post({.loadGl = getProcAddress});
    PostFrame frame = game.frame();
    EXPECT_EQ(game.render(post, {}, frame).at(0, 63), glm::ivec3(70, 90, 130));
    frame.encoding = Encoding::Linear;
    EXPECT_EQ(game.render(post, {}, frame).at(0, 63), glm::ivec3(143, 160, 189));
    frame.outputEncoding = Encoding::Linear;
    EXPECT_EQ(game.render(post, {}, frame).at(0, 63), glm::ivec3(70, 90, 130));
}

TEST(PostHosts, ATargetMadeAgainUnderItsNameIsAskedAgainUnlessTheHostVouchesForIt) {
    Game game;
    PostProcessor post({.loadGl = getProcAddress});
    PostFrame frame = game.frame();
    const Pixels expected = game.render(post, {}, frame);
    game.gl.BindTexture(GL_TEXTURE_2D, game.colorTexture);
    game.gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 96, 64, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    frame.targetsUnchanged = true;
    EXPECT_LE(game.render(post, {}, frame).differenceFrom(expected), 1) << "still taken for linear light, as it is";
    frame.targetsUnchanged = false;
    PostFrame minimised = frame;
    minimised.viewport = {};
    post.draw({}, minimised);
    frame.targetsUnchanged = true;  // A frame that drew nothing has told of the change.
    EXPECT_EQ(game.render(post, {}, frame).at(0, 63), glm::ivec3(16, 26, 57));
}

TEST(PostHosts, TheOutputMayBeTheSceneOrAnotherSize) {
    Game game({.format = gl::formats::srgb, .viewport = inset});
    const Pixels expected = game.render(richLook());
    PostProcessor post({.loadGl = getProcAddress});
    PostFrame frame = game.frame();
    frame.outputViewport = {0, 0, 112, 76};
    const Pixels stretched = game.render(post, {}, frame);
    EXPECT_EQ(stretched.at(111, 75), glm::ivec3(70, 90, 130)) << "nothing comes from past the viewport";
    EXPECT_EQ(stretched.at(63, 38), glm::ivec3(180, 70, 70));

    game.output = game.framebuffer;
    EXPECT_LE(game.render(richLook()).differenceFrom(expected), 1);
}

}  // namespace
}  // namespace scrim::test
