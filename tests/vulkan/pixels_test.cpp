// The pixel rules, in every kind of Vulkan renderer.
#include "silhouette/host.hpp"
#include "silhouette/seeded_scenes.hpp"
#include "silhouette/smooth_edges.hpp"
#include "vulkan/host.hpp"

namespace scrim::test {
namespace {

void checkSeeds(unsigned firstSeed, int seeds, Variety variety, const VulkanChoices& choices) {
    VulkanHost host({.width = 101, .height = 70}, choices);
    VulkanPass pass = host.makePass();
    checkSeededScenes(host, pass, firstSeed, seeds, variety);
}

// Lavapipe keeps no compiled shader between runs, so each seed's own features cost it a compilation.
TEST(VulkanSeeds, TheEightValuesMatchTheReference) {
    checkSeeds(1, 20, Variety::EightValues, {});
}

TEST(VulkanSeeds, FurtherValuesMatchTheReference) {
    checkSeeds(100, 8, Variety::FurtherValues, {.dynamicRendering = true});
}

TEST(VulkanSeeds, GroupsMatchTheReference) {
    checkSeeds(200, 8, Variety::Groups, {.flippedViewport = true});
}

TEST(VulkanSeeds, TintsOccludersOverridesAndTheWatchedMatchTheReference) {
    checkSeeds(400, 8, Variety::Gameplay, {.dynamicRendering = true});
}

struct VulkanKind {
    const char* name;
    HostOptions options;
    VulkanChoices choices;
};

void PrintTo(const VulkanKind& kind, std::ostream* stream) {
    *stream << kind.name;
}

const std::vector<VulkanKind> vulkanKinds{
    {"ReversedInfiniteAndSampled",
     {.depthFormat = GL_DEPTH_COMPONENT32F, .convention = {.reversed = true}, .infinite = true},
     {.colorLayout = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL,
      .depthLayout = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL}},
    {"FlippedOffsetAndGeneral",
     {.width = 99, .height = 61, .origin = {21, 9}, .depthFormat = GL_DEPTH_COMPONENT16, .offCentre = true},
     {.flippedViewport = true, .colorLayout = VK_IMAGE_LAYOUT_GENERAL, .depthLayout = VK_IMAGE_LAYOUT_GENERAL}},
    {"SrgbStencilAndSecondary",
     {.colorFormat = GL_SRGB8_ALPHA8, .depthFormat = GL_DEPTH24_STENCIL8, .jitter = {0.3F, -0.25F}},
     {.secondaryTwins = true, .blueFirst = true, .depthLayout = VK_IMAGE_LAYOUT_DEPTH_STENCIL_READ_ONLY_OPTIMAL}},
    {"GammaOffsetAndDynamicSecondary",
     {.height = 61, .origin = {5, 30}, .colorFormat = GL_RGBA8, .depthFormat = GL_DEPTH32F_STENCIL8},
     {.dynamicRendering = true, .secondaryTwins = true, .colorLayout = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL}},
    {"GammaInFloatsAndOrthographic",
     {.orthographic = true, .leftHanded = true, .encoding = Encoding::Gamma},
     {.dynamicRendering = true, .flippedViewport = true, .colorLayout = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL}},
    {"Logarithmic", {.convention = {.logarithmicFar = 5000}}},
};

class VulkanHosts : public testing::TestWithParam<VulkanKind> {};

TEST_P(VulkanHosts, DrawTheSamePixels) {
    VulkanHost host(GetParam().options, GetParam().choices);
    VulkanPass pass = host.makePass();
    Scene scene = Dice(5).scene(96, 64, 10);
    scene.figures[3].occluder = true;
    scene.figures[3].silhouette = true;
    // The fourth frame has the first one's images again, so the layers check the layouts that they were left in.
    checkTwoStyles(host, pass, scene, 4);
}

INSTANTIATE_TEST_SUITE_P(All, VulkanHosts, testing::ValuesIn(vulkanKinds), testing::PrintToStringParamName());

TEST(VulkanPixels, MultisampledTargetsHideOnlyWhatIsBehindTheWall) {
    Look look = instantLook();
    look.characterSilhouette->characters = SilhouetteCharacters::All;
    look.characterSilhouette->fillColor = {255, 255, 255};
    look.characterSilhouette->fillOpacity = 0.5F;
    Scene scene = halfHiddenScene();
    scene.level.push_back({.corners = {{{{0, -1, -2}, {30, -1, -2}, {30, -1, -55}, {8, -1, -55}}}}});
    const Card rug{.corners = {{{{2, -0.98F, -8}, {9, -0.98F, -8}, {19, -0.98F, -50}, {12, -0.98F, -50}}}}};
    scene.figures.push_back({.id = 8, .cards = {rug}});
    for (const GLenum format : {GL_RGBA16F, GL_RGBA8}) {
        VulkanHost host({.origin = {7, 3}, .colorFormat = format, .samples = 4});
        VulkanPass pass = host.makePass();
        host.render(pass, look, scene);
        const std::vector<Rail> rails = pass.readRails();
        ASSERT_EQ(rails.size(), 2U);
        EXPECT_EQ(rails[0].drawnPixels, 800U);
        EXPECT_NEAR(rails[0].hiddenPixels, 400, 40) << "within a pixel of the wall's edge";
        EXPECT_GT(rails[1].drawnPixels, 100U);
        EXPECT_EQ(rails[1].hiddenPixels, 0U);
        const Picture picture = host.read();
        EXPECT_NEAR(picture.at(35, 30).g, 0.75F, 0.01F);
        EXPECT_EQ(picture.at(29, 30), glm::vec4(1));
        EXPECT_NEAR(picture.at(45, 30).g, 0.5F, 0.01F);
    }
}

testing::AssertionResult areAlike(const Picture& left, const Picture& right) {
    for (std::size_t i = 0; i < left.pixels.size(); ++i) {
        if (glm::distance(left.pixels[i], right.pixels.at(i)) > 0.004F)
            return testing::AssertionFailure() << "at (" << i % left.width << ", " << i / left.width << ")";
    }
    return testing::AssertionSuccess();
}

/// Figures of each pattern, level with each other and an odd gap apart, so that their outlines tie down the middle.
std::pair<Look, Scene> patternsAndTies() {
    Look look = instantLook();
    LookCharacterSilhouette& section = *look.characterSilhouette;
    section.characters = SilhouetteCharacters::All;
    section.outlineWidth = 6;
    section.patternSize = 3;
    Scene scene{.level = {{0, 0, 101, 70, 5}}};
    for (int i = 0; i < 4; ++i) {
        SilhouetteStyle style = section;
        style.fillPattern = static_cast<SilhouettePattern>(i);
        style.outlineColor = {static_cast<std::uint8_t>(80 * i), 255, 0};
        section.groups.push_back({std::to_string(i), style});
        scene.figures.push_back(
            {.id = 1U + i, .cards = {{20 + i % 2 * 27, 9 + i / 2 * 27, 22, 22, 10}}, .group = std::to_string(i)});
    }
    return {look, scene};
}

TEST(VulkanPixels, PatternsTiesAndDebugViewsFallWhereTheyDoInOpenGl) {
    auto [look, scene] = patternsAndTies();
    scene.level[0].width = 60;
    for (Figure& figure : scene.figures) figure.cards[0].distance = 10.5F;
    const HostOptions options{.width = 101, .height = 70, .origin = {3, 5}, .turned = false};
    Host openGl(options);
    SilhouettePass theirs = openGl.makePass();
    VulkanHost vulkan(options);
    VulkanPass ours = vulkan.makePass();
    for (const DebugView view :
         {DebugView::None, DebugView::Owner, DebugView::Hidden, DebugView::Depth, DebugView::Luma, DebugView::Layers}) {
        scene.debugView = view;
        openGl.render(theirs, look, scene);
        vulkan.render(ours, look, scene);
        const Picture picture = vulkan.read();
        EXPECT_TRUE(areAlike(picture, openGl.read())) << "in view " << static_cast<int>(view);
        EXPECT_NE(picture.at(30, 20), picture.at(2, 2));
    }
}

TEST(VulkanPixels, SmoothEdgesFollowStraightLines) {
    VulkanHost host(edgeCamera);
    VulkanPass pass = host.makePass();
    checkSlantedEdges(host, pass);
}

TEST(VulkanPixels, SmoothEdgesFallWhereTheyDoInOpenGl) {
    const HostOptions options{.width = 101, .height = 70, .origin = {3, 5}};
    Host openGl(options);
    SilhouettePass theirs = openGl.makePass();
    VulkanHost vulkan(options);
    VulkanPass ours = vulkan.makePass();
    Look look = twoStyleLook();
    look.characterSilhouette->smoothEdges = true;
    for (SilhouetteGroup& group : look.characterSilhouette->groups) group.style->smoothEdges = group.name != "c";
    for (const unsigned seed : {5, 6, 7, 8}) {
        const Scene scene = Dice(seed).scene(101, 70, 8);
        openGl.render(theirs, look, scene);
        vulkan.render(ours, look, scene);
        EXPECT_TRUE(areAlike(vulkan.read(), openGl.read())) << "seed " << seed;
        Reference hard(vulkan);
        hard.step(twoStyleLook(), scene);
        EXPECT_FALSE(hard.matches(vulkan.read()));
    }
}

TEST(VulkanPixels, TheHlslSnippetWritesTheSameTwins) {
    Look look = instantLook();
    look.characterSilhouette->fillDetail = look.characterSilhouette->rimStrength = 1;
    Scene scene = halfHiddenScene();
    scene.figures[0].cards.push_back({20, 30, 15, 25, 9, {0.9F, 0.2F, 0.1F}});
    VulkanHost host({}, {.hlslTwins = true});
    VulkanPass pass = host.makePass();
    host.render(pass, look, scene);
    Reference reference(host);
    reference.step(look, scene);
    EXPECT_TRUE(reference.matches(host.read()));
    EXPECT_GT(reference.paintedPixels(), 500);
    EXPECT_NE(twinShaderSnippetHlsl().find("uint scrimWriteInstancedTwin("), std::string_view::npos);
}

}  // namespace
}  // namespace scrim::test
