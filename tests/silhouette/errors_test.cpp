// What the pass does about a host's mistakes, and about a context that is too old or lost.
#include <cmath>
#include <cstring>
#include <glm/gtc/type_ptr.hpp>

#include "silhouette/host.hpp"
#include "silhouette/reference.hpp"
#include "support/allocations.hpp"

namespace scrim::test {
namespace {

struct Mistake {
    const char* code;
    const char* words;
    void (*make)(Look&, Frame&);
};

void transpose(Matrix& matrix) {
    matrix = &glm::transpose(glm::make_mat4(matrix.elements.data()))[0][0];
}

const std::vector<Mistake> mistakes{
    {"out-of-range", "fillOpacity", [](Look& look, Frame&) { look.characterSilhouette->fillOpacity = 55; }},
    {"out-of-range", "outlineWidth", [](Look& look, Frame&) { look.characterSilhouette->outlineWidth = -1; }},
    {"bad-frame", "pixelRatio", [](Look&, Frame& frame) { frame.pixelRatio = std::nanf(""); }},
    {"bad-frame", "invertible", [](Look&, Frame& frame) { frame.projection.elements = {}; }},
    {"bad-frame", "finite", [](Look&, Frame& frame) { frame.view.elements[12] = std::nanf(""); }},
    {"bad-frame", "reversed", [](Look&, Frame& frame) { frame.depthConvention.reversed = true; }},
    {"bad-frame", "viewport", [](Look&, Frame& frame) { frame.viewport.width = 1 << 30; }},
    {"bad-frame", "viewport", [](Look&, Frame& frame) { frame.viewport.x = -3; }},
    {"bad-frame", "view is transposed", [](Look&, Frame& frame) { transpose(frame.view); }},
    {"bad-frame", "projection is transposed", [](Look&, Frame& frame) { transpose(frame.projection); }},
    {"bad-frame", "swapped", [](Look&, Frame& frame) { std::swap(frame.view, frame.projection); }},
    {"gl-failure", "color is not a framebuffer", [](Look&, Frame& frame) { frame.color = 4321; }},
    {"gl-failure", "depthFramebuffer is not",
     [](Look&, Frame& frame) {
         frame.depth = 0;
         frame.depthFramebuffer = 4321;
     }},
    {"gl-failure", "not a texture", [](Look&, Frame& frame) { frame.depth = 4321; }},
};

TEST(Errors, ThrowInDevelopmentAndAreLoggedOnceWhenDeployed) {
    Host host;
    const Scene scene = halfHiddenScene();
    host.drawScene(scene);
    const Picture bare = host.read();
    for (const Mistake& mistake : mistakes) {
        SCOPED_TRACE(mistake.words);
        Look look = instantLook();
        Frame frame = host.frameOf(scene);
        mistake.make(look, frame);
        SilhouettePass development = host.makePass();
        try {
            host.drawPass(development, look, scene, frame);
            ADD_FAILURE() << "nothing was thrown";
        } catch (const Error& error) {
            EXPECT_EQ(error.problems().at(0).code, mistake.code);
            EXPECT_NE(std::strstr(error.what(), mistake.words), nullptr) << error.what();
        }
        host.logged.clear();
        SilhouettePass deployed = host.makePass({.mode = Mode::Deployed});
        for (int i = 0; i < 2; ++i) host.drawPass(deployed, look, scene, frame);
        const long before = allocationCount();
        host.drawPass(deployed, look, scene, frame);
        EXPECT_EQ(allocationCount(), before);
        ASSERT_EQ(host.logged.size(), 1U);
        EXPECT_EQ(host.logged[0].code, mistake.code);
        EXPECT_EQ(host.read().pixels, bare.pixels);

        host.drawPass(deployed, instantLook(), scene, host.frameOf(scene));
        EXPECT_NE(host.read().pixels, bare.pixels) << "it draws again once the mistake is mended";
        host.drawScene(scene);
    }
}

TEST(Errors, AnOrthographicCamerasMistakesAreNamedToo) {
    Host host({.orthographic = true});
    SilhouettePass pass = host.makePass();
    const Scene scene = halfHiddenScene();
    Frame transposed = host.frameOf(scene), swapped = transposed;
    transpose(transposed.projection);
    std::swap(swapped.view, swapped.projection);
    for (const Frame& frame : {transposed, swapped})
        EXPECT_THROW(host.drawPass(pass, instantLook(), scene, frame), Error);
}

TEST(Errors, AColourTextureIsNoDepth) {
    for (const bool es : {false, true}) {
        Host host({.es = es});
        gl::Target colour;
        colour.bind(host.gl(), 96, 64, gl::formats::bytes);
        Frame frame = host.frameOf(halfHiddenScene());
        frame.depth = colour.color();
        host.makePass({.mode = Mode::Deployed}).draw(instantLook(), frame, [](const Twin&) {});
        EXPECT_NE(host.logged.at(0).message.find("is a colour texture"), std::string::npos);
        EXPECT_EQ(host.gl().GetError(), static_cast<GLenum>(GL_NO_ERROR));
    }
}

TEST(Errors, WhatWouldDrawNothingInSilenceIsNamed) {
    struct Slip {
        const char* code;
        const char* words;
        void (*inFrame)(Scene&, Frame&);
        void (*inTwin)(const gl::Api&);
    };
    const std::vector<Slip> slips{
        {"empty-viewport", "viewport", [](Scene&, Frame& frame) { frame.viewport = {}; }},
        {"oversized-viewport", "192 x 64", [](Scene&, Frame& frame) { frame.viewport.width *= 2; }},
        {"unlisted-view-target", "99", [](Scene&, Frame& frame) { frame.viewTarget = 99; }},
        {"unknown-group", "\"foes\"", [](Scene& scene, Frame&) { scene.figures[0].group = "foes"; }},
        {"clamped", "tint", [](Scene& scene, Frame&) { scene.figures[0].tint.green = 255; }},
        {"twin-changed-state", "framebuffer", nullptr,
         [](const gl::Api& gl) { gl.BindFramebuffer(GL_FRAMEBUFFER, 0); }},
        {"twin-changed-state", "viewport", nullptr, [](const gl::Api& gl) { gl.Viewport(0, 0, 5, 5); }},
        {"twin-changed-state", "depth test", nullptr, [](const gl::Api& gl) { gl.Disable(GL_DEPTH_TEST); }},
        {"twin-changed-state", "depth test", nullptr, [](const gl::Api& gl) { gl.DepthFunc(GL_EQUAL); }},
        {"twin-changed-state", "depth test", nullptr, [](const gl::Api& gl) { gl.DepthMask(GL_FALSE); }},
    };
    for (const bool renderbuffer : {false, true}) {
        Host host({.depthRenderbuffer = renderbuffer});
        for (const Slip& slip : slips) {
            SCOPED_TRACE(slip.words);
            Scene scene = halfHiddenScene();
            Frame frame;
            if (slip.inFrame) slip.inFrame(scene, frame);
            frame = host.frameOf(scene);
            if (slip.inFrame) slip.inFrame(scene, frame);
            host.logged.clear();
            SilhouettePass pass = host.makePass();
            for (int i = 0; i < 2; ++i) {
                pass.draw(instantLook(), frame, [&](const Twin&) {
                    if (slip.inTwin) slip.inTwin(host.gl());
                });
            }
            ASSERT_EQ(host.logged.size(), 1U);
            EXPECT_EQ(host.logged[0].code, slip.code);
            EXPECT_NE(host.logged[0].message.find(slip.words), std::string::npos) << host.logged[0].message;
        }
    }
}

TEST(Errors, AThrowingTwinLeavesTheHostsFramebufferBound) {
    Host host;
    SilhouettePass pass = host.makePass();
    const Scene scene = halfHiddenScene();
    host.drawScene(scene);
    const Frame frame = host.frameOf(scene);
    EXPECT_THROW(pass.draw(instantLook(), frame, [](const Twin&) { throw std::out_of_range("mesh"); }),
                 std::out_of_range);
    EXPECT_EQ(host.gl().integer(GL_DRAW_FRAMEBUFFER_BINDING), static_cast<GLint>(frame.color));
    host.render(pass, instantLook(), scene);
    EXPECT_TRUE(pass.readRails().at(0).shown);
}

TEST(Errors, AMinimisedWindowIsNoMistake) {
    Host host;
    SilhouettePass pass = host.makePass();
    const Scene scene = halfHiddenScene();
    Frame frame = host.frameOf(scene);
    frame.viewport = {};
    frame.pixelRatio = frame.projection.elements[0] = std::nanf("");
    host.drawPass(pass, instantLook(), scene, frame);
    EXPECT_EQ(pass.readRails().at(0).drawnPixels, 0U);
    EXPECT_TRUE(host.logged.empty());
}

TEST(Errors, WarningsAreLoggedOnceEach) {
    Host host;
    SilhouettePass pass = host.makePass();
    Look look = instantLook();
    Scene scene = halfHiddenScene();
    scene.strength = 1.5F;
    for (const int width : {9, 10}) {
        look.characterSilhouette->outlineWidth = width;
        host.render(pass, look, scene);
        pass.reportSkippedPart("ribbon");
    }
    ASSERT_EQ(host.logged.size(), 3U);
    EXPECT_EQ(host.logged[0].path, "characterSilhouette.outlineWidth");
    EXPECT_EQ(host.logged[1].code, "clamped");
    EXPECT_EQ(host.logged[2].code, "no-twin");
}

TEST(Errors, BadOptionsAreRefused) {
    Host host;
    EXPECT_THROW(host.makePass({.capacity = 4097}), Error);
    EXPECT_THROW(SilhouettePass({}), Error);
    SilhouettePass pass = host.makePass({.capacity = 0, .mode = Mode::Deployed});
    host.render(pass, instantLook(), halfHiddenScene());
    EXPECT_TRUE(host.twins.empty());
    EXPECT_EQ(host.logged.at(0).code, "bad-options");
}

TEST(Errors, AnOldContextDrawsNothingAndSaysSoOnce) {
    Host host;
    SilhouettePass pass = host.makePass({.loadGl = [](const char* name) -> headless::GlFunction {
        const PFNGLGETSTRINGPROC old = [](GLenum) { return reinterpret_cast<const GLubyte*>("2.1 Museum"); };
        return std::strcmp(name, "glGetString") == 0 ? reinterpret_cast<headless::GlFunction>(old) : nullptr;
    }});
    for (int frame = 0; frame < 2; ++frame) host.render(pass, instantLook(), halfHiddenScene());
    EXPECT_TRUE(host.twins.empty());
    ASSERT_EQ(host.logged.size(), 1U);
    EXPECT_NE(host.logged[0].message.find("2.1 Museum"), std::string::npos);
}

TEST(Errors, ALostContextIsSurvivedAndReplaced) {
    std::vector<Problem> logged;
    const Scene scene = halfHiddenScene();
    std::optional<Host> host(std::in_place);
    SilhouettePass pass({.loadGl = headless::loadGl, .mode = Mode::Deployed, .log = [&](const Problem& problem) {
                             logged.push_back(problem);
                         }});
    pass.setCharacterSilhouette(7, true);
    host->render(pass, instantLook(), scene);
    Frame frame = host->frameOf(scene);
    const std::array characters{frame.characters[0]};
    frame.characters = characters;

    host.reset();
    for (const int width : {96, 300, 300}) {
        frame.viewport.width = width;
        pass.draw(instantLook(), frame, [](const Twin&) {});
    }
    ASSERT_EQ(logged.size(), 1U);
    EXPECT_EQ(logged[0].code, "gl-failure");

    // The new host's objects take the names that the pass's had, and must outlive them.
    host.emplace();
    pass.contextRestored();
    host->drawScene(scene);
    frame = host->frameOf(scene);
    frame.viewTarget.reset();
    host->drawPass(pass, instantLook(), scene, frame);
    Reference reference(*host);
    reference.step(instantLook(), scene);
    EXPECT_TRUE(reference.matches(host->read()));
}

}  // namespace
}  // namespace scrim::test
