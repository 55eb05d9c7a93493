// The pass leaves a host's GL state as it found it, and draws the same whatever that state is.
#include "silhouette/host.hpp"
#include "silhouette/reference.hpp"
#include "support/gl_state.hpp"

namespace scrim::test {
namespace {

TEST(Manners, ScrambledStateNeitherChangesNorMatters) {
    for (const HostOptions& options :
         {HostOptions{}, {.defaultFramebuffer = true}, {.es = true, .colorFormat = GL_RGBA8}}) {
        Host host(options);
        const Scrambler scrambler(host.gl());
        std::optional<SilhouettePass> pass;
        scrambler.scramble();
        expectStateKept(host.gl(), "creation", [&] { pass = host.makePass(); });
        for (const int width : {96, 50}) {
            host.resize(width, 64);
            const Scene scene = halfHiddenScene();
            host.drawScene(scene);
            scrambler.scramble();
            expectStateKept(host.gl(), "preparing", [&] { pass->prepare(instantLook(), host.frameOf(scene)); });
            expectStateKept(host.gl(), "a draw",
                            [&] { host.drawPass(*pass, instantLook(), scene, host.frameOf(scene)); });
            expectStateKept(host.gl(), "reading", [&] { EXPECT_EQ(pass->readRails().at(0).hiddenPixels, 400U); });
            Reference reference(host);
            reference.step(instantLook(), scene);
            EXPECT_TRUE(reference.matches(host.read()));
        }
    }
}

TEST(Manners, TheHostsErrorAndDepthTextureAreLeftAlone) {
    Host host;
    const Scene scene = halfHiddenScene();
    host.drawScene(scene);
    host.gl().Enable(0xdead);
    SilhouettePass pass = host.makePass();
    host.drawPass(pass, instantLook(), scene, host.frameOf(scene));
    EXPECT_EQ(host.gl().GetError(), static_cast<GLenum>(GL_INVALID_ENUM));
    GLint compare = 0, filter = 0;
    host.gl().BindTexture(GL_TEXTURE_2D, host.depthTexture());
    host.gl().GetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, &compare);
    host.gl().GetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, &filter);
    EXPECT_EQ(compare, GL_COMPARE_REF_TO_TEXTURE);
    EXPECT_EQ(filter, GL_NEAREST_MIPMAP_LINEAR);
}

TEST(Manners, WithoutTheGuardThePictureIsTheSame) {
    Host host;
    SilhouettePass pass = host.makePass({.restoreGlState = false});
    Reference reference(host);
    for (int frame = 0; frame < 2; ++frame) {
        host.render(pass, instantLook(), halfHiddenScene());
        reference.step(instantLook(), halfHiddenScene());
        EXPECT_TRUE(reference.matches(host.read()));
    }
}

TEST(Manners, WithoutTheGuardNoSamplerOrClipRangeIsLeftBehind) {
    Host host({.convention = {.zeroToOne = true}});
    SilhouettePass pass = host.makePass({.restoreGlState = false});
    Scene scene = halfHiddenScene();
    for (const int bottom : {10, 1000}) {
        scene.figures[0].cards[0].bottom = bottom;
        host.drawScene(scene);
        const auto before = wholeState(host.gl());
        host.drawPass(pass, instantLook(), scene, host.frameOf(scene));
        for (const auto& [name, values] : wholeState(host.gl())) {
            if (name.first != GL_SAMPLER_BINDING && name.first != GL_CLIP_DEPTH_MODE) continue;
            EXPECT_EQ(values[0], before.at(name)[0]) << name.first << " [" << name.second << "]";
        }
    }
}

}  // namespace
}  // namespace scrim::test
