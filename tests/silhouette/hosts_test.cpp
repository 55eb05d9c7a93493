// One scene must give the same pixels in every kind of renderer.
#include <glm/geometric.hpp>

#include "gl/target.hpp"
#include "silhouette/host.hpp"
#include "silhouette/reference.hpp"
#include "silhouette/seeded_scenes.hpp"

namespace scrim::test {
namespace {

struct HostKind {
    const char* name;
    HostOptions options;
};

void PrintTo(const HostKind& kind, std::ostream* stream) {
    *stream << kind.name;
}

constexpr DepthConvention reversedZ{.reversed = true, .zeroToOne = true};

const std::vector<HostKind> hostKinds{
    {"Depth16", {.depthFormat = GL_DEPTH_COMPONENT16}},
    {"Depth24", {}},
    {"Depth32", {.depthFormat = GL_DEPTH_COMPONENT32}},
    {"Depth32Float", {.depthFormat = GL_DEPTH_COMPONENT32F}},
    {"PackedStencil", {.depthFormat = GL_DEPTH24_STENCIL8}},
    {"FloatWithStencil", {.depthFormat = GL_DEPTH32F_STENCIL8}},
    {"Renderbuffer16", {.depthFormat = GL_DEPTH_COMPONENT16, .depthRenderbuffer = true}},
    {"Renderbuffer24", {.depthRenderbuffer = true}},
    {"RenderbufferFloat", {.depthFormat = GL_DEPTH_COMPONENT32F, .depthRenderbuffer = true}},
    {"RenderbufferFloatWithStencil", {.depthFormat = GL_DEPTH32F_STENCIL8, .depthRenderbuffer = true}},
    {"ReversedZ", {.depthFormat = GL_DEPTH_COMPONENT32F, .convention = reversedZ}},
    {"ReversedWithoutClipControl", {.convention = {.reversed = true}}},
    {"ZeroToOne", {.convention = {.zeroToOne = true}}},
    {"Infinite", {.infinite = true}},
    {"InfiniteReversed", {.depthFormat = GL_DEPTH_COMPONENT32F, .convention = reversedZ, .infinite = true}},
    {"Orthographic", {.orthographic = true}},
    {"OrthographicReversed", {.convention = reversedZ, .orthographic = true}},
    {"LeftHanded", {.leftHanded = true}},
    {"LeftHandedOrthographic", {.orthographic = true, .leftHanded = true}},
    {"OffCentre", {.offCentre = true}},
    {"Jittered", {.jitter = {0.3F, -0.25F}}},
    {"Logarithmic", {.convention = {.logarithmicFar = 5000}}},
    {"Deferred", {.deferred = true}},
    {"DeferredGamma", {.colorFormat = GL_RGBA8, .deferred = true}},
    {"Srgb", {.colorFormat = GL_SRGB8_ALPHA8}},
    {"Gamma", {.colorFormat = GL_RGBA8}},
    {"GammaAsTold", {.colorFormat = GL_RGBA8, .encoding = Encoding::Gamma}},
    {"GammaInFloats", {.encoding = Encoding::Gamma}},
    {"Compatibility", {.compatibility = true}},
    {"OffsetViewport", {.origin = {21, 9}}},
    {"DefaultFramebuffer", {.origin = {5, 30}, .defaultFramebuffer = true}},
    {"ClippingPlane", {.clipBelowRow = 30}},
    {"Es", {.es = true}},
    {"EsSrgbPackedStencil", {.es = true, .colorFormat = GL_SRGB8_ALPHA8, .depthFormat = GL_DEPTH24_STENCIL8}},
    {"EsGammaWithoutAlpha", {.es = true, .colorFormat = GL_RGB8, .depthRenderbuffer = true}},
    {"EsDeferred", {.es = true, .deferred = true}},
    {"EsDefaultFramebuffer", {.origin = {5, 30}, .es = true, .defaultFramebuffer = true}},
};

class Hosts : public testing::TestWithParam<HostKind> {};

TEST_P(Hosts, DrawTheSamePixels) {
    Host host(GetParam().options);
    SilhouettePass pass = host.makePass();
    Scene scene = Dice(5).scene(96, 64, 10);
    if (host.options().clipBelowRow) scene.blockers.clear();
    checkTwoStyles(host, pass, scene, 1);
}

INSTANTIATE_TEST_SUITE_P(All, Hosts, testing::ValuesIn(hostKinds), testing::PrintToStringParamName());

TEST(HostTargets, AMultisampledGammaTargetIsBlendedOverInEveryFormat) {
    Look look = instantLook();
    look.characterSilhouette->fillColor = {255, 255, 255};
    look.characterSilhouette->fillOpacity = 0.5F;
    for (const bool es : {false, true}) {
        for (const GLenum format : {GL_RGB565, GL_RGB10_A2, GL_RGBA16F, GL_RGB8}) {
            Host host({.es = es, .colorFormat = format, .samples = 4, .encoding = Encoding::Gamma});
            SilhouettePass pass = host.makePass();
            host.render(pass, look, halfHiddenScene());
            EXPECT_NEAR(host.read().at(35, 30).g, 0.75F, 0.03F) << std::hex << format << (es ? " on ES" : "");
        }
    }
}

TEST(HostTargets, AChangeIsHeardInAFrameThatDrawsNothing) {
    Host host;
    SilhouettePass pass = host.makePass();
    const Scene scene = halfHiddenScene();
    host.render(pass, instantLook(), scene);
    host.gl().BindTexture(GL_TEXTURE_2D, host.depthTexture());
    host.gl().TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    host.drawPass(pass, instantLook(), {}, host.frameOf({}));
    Frame frame = host.frameOf(scene);
    frame.targetsUnchanged = true;
    EXPECT_THROW(host.drawPass(pass, instantLook(), scene, frame), Error) << "the depth is now a colour texture";
}

TEST(HostTargets, ACompatibilityContextsAlphaTestRemovesNothing) {
    constexpr GLenum alphaTest = 0x0bc0;
    Host host({.compatibility = true});
    Look look = instantLook();
    look.characterSilhouette->fillOpacity = 0.4F;
    const Scene scene = halfHiddenScene();
    host.drawScene(scene);
    reinterpret_cast<void (*)(GLenum, float)>(headless::loadGl("glAlphaFunc"))(GL_GREATER, 0.5F);
    host.gl().Enable(alphaTest);
    SilhouettePass pass = host.makePass();
    host.drawPass(pass, look, scene, host.frameOf(scene));
    EXPECT_TRUE(host.gl().IsEnabled(alphaTest));
    Reference reference(host);
    reference.step(look, scene);
    EXPECT_TRUE(reference.matches(host.read()));
}

TEST(HostTargets, OtherDrawBuffersAreLeftAlone) {
    Host host({.deferred = true});
    SilhouettePass pass = host.makePass();
    host.drawScene(halfHiddenScene());
    const Picture before = host.read(GL_COLOR_ATTACHMENT1);
    host.render(pass, instantLook(), halfHiddenScene());
    EXPECT_EQ(host.gl().integer(GL_DRAW_BUFFER1), GL_COLOR_ATTACHMENT1);
    EXPECT_EQ(host.read(GL_COLOR_ATTACHMENT1).pixels, before.pixels);
    EXPECT_NE(host.read().pixels, before.pixels);
}

TEST(HostTargets, DepthMayComeFromAnotherFramebuffer) {
    Host host({.depthRenderbuffer = true});
    const gl::Api& gl = host.gl();
    gl::Target sceneDepth;
    sceneDepth.bind(gl, 96, 64, {}, {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, 4});
    const Scene scene = halfHiddenScene();
    host.drawScene(scene);
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, sceneDepth.framebuffer());
    gl.BlitFramebuffer(0, 0, 96, 64, 0, 0, 96, 64, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    host.drawScene({});

    Frame frame = host.frameOf(scene);
    frame.depthFramebuffer = sceneDepth.framebuffer();
    SilhouettePass pass = host.makePass();
    host.drawPass(pass, instantLook(), scene, frame);
    EXPECT_EQ(pass.readRails().at(0).hiddenPixels, 400U);
    EXPECT_EQ(host.read().at(29, 30), glm::vec4(1));
}

TEST(HostTargets, PixelsOutsideTheSilhouetteKeepEveryBit) {
    for (const GLenum format : {GL_RGBA16F, GL_SRGB8_ALPHA8, GL_RGBA8}) {
        Host host({.colorFormat = format});
        SilhouettePass pass = host.makePass();
        host.drawScene(halfHiddenScene());
        const Picture before = host.read();
        host.render(pass, instantLook(), halfHiddenScene());
        const Picture after = host.read();
        int changed = 0;
        for (std::size_t i = 0; i < before.pixels.size(); ++i) changed += before.pixels[i] != after.pixels[i] ? 1 : 0;
        // The fill, the three open sides, two left corners, and a pixel past each end of the hidden half.
        EXPECT_EQ(changed, 10 * 40 + 2 * (40 + 10 + 10) + 2 + 2);
        EXPECT_NEAR(after.at(60, 30).a, backdrop[3], 0.01F);
        EXPECT_EQ(after.at(40, 50).a, 1);
    }
}

TEST(HostTargets, CoarseDepthFarAwayNeverHidesAFigureFromItself) {
    Host host({.depthFormat = GL_DEPTH_COMPONENT32F, .infinite = true});
    SilhouettePass pass = host.makePass();
    // The texture is made again, coarser, under the name that the pass has seen.
    host.render(pass, twoStyleLook(), halfHiddenScene());
    host.gl().BindTexture(GL_TEXTURE_2D, host.depthTexture());
    host.gl().TexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, 96, 64, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT,
                         nullptr);
    Scene scene;
    for (int i = 0; i < 20; ++i) scene.figures.push_back({.id = 1U + i, .cards = {{i * 4, 10, 4, 20, 300 + 7.3F * i}}});
    host.render(pass, twoStyleLook(), scene);
    ASSERT_EQ(pass.readRails().size(), 20U);
    for (const Rail& rail : pass.readRails()) {
        EXPECT_EQ(rail.drawnPixels, 80U);
        EXPECT_EQ(rail.hiddenPixels, 0U);
    }
}

TEST(HostTargets, TwoViewportsKeepSeparateRails) {
    Host host({.origin = {100, 3}});
    SilhouettePass left = host.makePass(), right = host.makePass();
    Scene open = halfHiddenScene();
    open.level.clear();
    Reference leftReference(host), rightReference(host);
    for (int frame = 0; frame < 2; ++frame) {
        host.moveViewport({2, 0});
        host.render(left, instantLook(), open);
        leftReference.step(instantLook(), open);
        host.moveViewport({98, 5});
        host.render(right, instantLook(), halfHiddenScene());
        rightReference.step(instantLook(), halfHiddenScene());
    }
    EXPECT_TRUE(rightReference.matches(host.read()));
    host.moveViewport({2, 0});
    EXPECT_TRUE(leftReference.matches(host.read()));
    EXPECT_FALSE(left.readRails().at(0).shown);
    EXPECT_TRUE(right.readRails().at(0).shown);
}

TEST(HostTargets, TheSizeMayChangeInEveryFrame) {
    Host host({.colorFormat = GL_RGBA8, .depthRenderbuffer = true});
    SilhouettePass pass = host.makePass();
    Reference reference(host);
    Dice dice(9);
    const Scene scene = dice.scene(96, 64, 6);
    for (int frame = 0; frame < 25; ++frame) {
        host.resize(dice.between(1, 130), dice.between(1, 90));
        host.render(pass, twoStyleLook(), scene);
        reference.step(twoStyleLook(), scene);
        ASSERT_TRUE(reference.matches(pass.readRails())) << "in frame " << frame;
        ASSERT_TRUE(reference.matches(host.read())) << "in frame " << frame;
    }
}

TEST(HostTargets, MemoryFollowsAShrinkingFrame) {
    Host host;
    SilhouettePass pass = host.makePass({.capacity = 1});
    for (int width = 1024; width >= 256; width -= 16) {
        host.resize(width, 256);
        host.render(pass, instantLook(), halfHiddenScene());
        EXPECT_LE(pass.gpuBytes(), 20U * width * 256) << width;
    }
}

/// A strip from `from` to `to` in view space, `width` metres wide across the screen.
Card strip(glm::vec3 from, glm::vec3 to, float width) {
    const glm::vec3 side = glm::normalize(glm::vec3(to.y - from.y, from.x - to.x, 0)) * (width / 2);
    return {.corners = std::array{from - side, from + side, to + side, to - side}};
}

class Multisampled : public testing::TestWithParam<HostKind> {};

TEST_P(Multisampled, NothingInPlainSightIsHidden) {
    Host host(GetParam().options);
    SilhouettePass pass = host.makePass();
    const Card floor{.corners = {{{{-30, -1, -2}, {30, -1, -2}, {30, -1, -55}, {-30, -1, -55}}}}};
    const Card rug{.corners = {{{{-9, -0.98F, -8}, {-2, -0.98F, -8}, {-2, -0.98F, -50}, {-9, -0.98F, -50}}}}};
    const Card body{50, 26, 30, 36, 10};
    const Card arm = strip({0.5F, 0.1F, -8.5F}, {3, 2.3F, -8}, 0.5F);
    const Card thread = strip({0.2F, 2.5F, -8}, {3.1F, 0.4F, -8}, 0.02F);
    const Scene scene{.level = {floor},
                      .figures = {{.id = 1, .cards = {rug}}, {.id = 2, .cards = {body, arm, thread}}}};
    Look look = instantLook();
    look.characterSilhouette->characters = SilhouetteCharacters::All;
    host.render(pass, look, scene);
    ASSERT_EQ(pass.readRails().size(), 2U);
    for (const Rail& rail : pass.readRails()) {
        EXPECT_GT(rail.drawnPixels, 100U);
        EXPECT_EQ(rail.hiddenPixels, 0U) << "character " << rail.id;
    }
}

TEST_P(Multisampled, OccludersEdgesAreWithinAPixel) {
    Scene scene{.level = {strip({-2, -2, -5}, {1.7F, 2, -5}, 0.9F), strip({1, -2, -5}, {0.9F, 2, -5}, 0.2F)},
                .figures = {{.id = 1, .cards = {{4, 4, 88, 56, 10}}}},
                .debugView = DebugView::Hidden};
    const auto hiddenIn = [&](const HostOptions& options) {
        Host host(options);
        SilhouettePass pass = host.makePass();
        host.render(pass, instantLook(), scene);
        return host.read();
    };
    const Picture exact = hiddenIn({}), resolved = hiddenIn(GetParam().options);
    int hidden = 0;
    for (int y = 5; y < 59; ++y) {
        for (int x = 5; x < 91; ++x) {
            const bool isHidden = resolved.at(x, y).r > 0.5F;
            bool agreesNearby = false;
            for (int i = 0; i < 9; ++i) agreesNearby |= (exact.at(x + i % 3 - 1, y + i / 3 - 1).r > 0.5F) == isHidden;
            EXPECT_TRUE(agreesNearby) << x << ", " << y;
            hidden += isHidden ? 1 : 0;
        }
    }
    EXPECT_GT(hidden, 1000);
}

INSTANTIATE_TEST_SUITE_P(
    All, Multisampled,
    testing::Values(
        HostKind{"Float", {.samples = 4}},
        HostKind{"ResolvedByTheHost", {.samples = 4, .convention = {.resolved = true}}},
        HostKind{"DefaultFramebuffer", {.defaultFramebuffer = true, .samples = 4}},
        HostKind{
            "EsGamma",
            {.origin = {7, 3}, .es = true, .colorFormat = GL_RGBA8, .depthFormat = GL_DEPTH24_STENCIL8, .samples = 4}}),
    testing::PrintToStringParamName());

}  // namespace
}  // namespace scrim::test
