// What a frame costs a host: draw calls, twins, waits for the GPU and allocations.
#include <cstring>

#include "silhouette/host.hpp"
#include "silhouette/reference.hpp"
#include "support/allocations.hpp"

namespace scrim::test {
namespace {

int drawCalls = 0;

/// Counts the pass's draws, and fails the test on any call that would make the CPU wait.
headless::GlFunction watchingLoader(const char* name) {
    const auto is = [&](const char* wanted) { return std::strcmp(name, wanted) == 0; };
    if (is("glDrawArraysInstanced") || is("glDrawElementsInstanced")) return [] { ++drawCalls; };
    if (is("glReadPixels") || is("glFinish") || is("glGetError") || is("glMapBufferRange") || is("glClientWaitSync")) {
        return [] { ADD_FAILURE() << "the pass waited for the GPU"; };
    }
    return headless::loadGl(name);
}

TEST(Cost, WorkFollowsWhoIsSelectedAndOnScreen) {
    Host host({.width = 400, .height = 200, .turned = false});
    SilhouettePass pass = host.makePass({.loadGl = watchingLoader});
    Look look = instantLook();
    Scene scene = halfHiddenScene();
    for (int i = 1; i < 30; ++i) scene.figures.push_back({.id = 100U + i, .cards = {{90 + i * 10, i * 6, 8, 8, 10}}});
    scene.figures.push_back({.id = 200, .cards = {{45, 20, 8, 8, 9}}});
    scene.blockers = {{300, 100, 20, 20, 3}};
    const auto draws = [&] {
        drawCalls = 0;
        host.render(pass, look, scene);
        return drawCalls;
    };
    const int forOne = draws();
    EXPECT_EQ(forOne, 8);
    EXPECT_EQ(host.twins.size(), 2U) << "the view target and the one beside it";
    look.characterSilhouette->characters = SilhouetteCharacters::All;
    EXPECT_EQ(draws(), forOne);
    EXPECT_EQ(host.twins.size(), 32U);
    look.characterSilhouette->fillBlend = SilhouetteBlend::Multiply;
    EXPECT_EQ(draws(), 9);
    for (Figure& figure : scene.figures) figure.cards[0].bottom += 1000;
    EXPECT_EQ(draws(), 1) << "the rail";
    EXPECT_TRUE(host.twins.empty());
    look.characterSilhouette.reset();
    EXPECT_EQ(draws(), 0);
}

int programsMade = 0, programsAwaited = 0;

GLuint countProgram() {
    ++programsMade;
    return reinterpret_cast<PFNGLCREATEPROGRAMPROC>(headless::loadGl("glCreateProgram"))();
}

void countWait(GLuint program, GLenum name, GLint* answer) {
    ++programsAwaited;
    reinterpret_cast<PFNGLGETPROGRAMIVPROC>(headless::loadGl("glGetProgramiv"))(program, name, answer);
}

headless::GlFunction programLoader(const char* name) {
    if (std::strcmp(name, "glCreateProgram") == 0) return reinterpret_cast<headless::GlFunction>(countProgram);
    if (std::strcmp(name, "glGetProgramiv") == 0) return reinterpret_cast<headless::GlFunction>(countWait);
    return headless::loadGl(name);
}

TEST(Cost, PreparingStartsEveryProgramOfTheFirstDrawAndWaitsForNone) {
    Host host({.colorFormat = GL_RGBA8});
    SilhouettePass pass = host.makePass({.loadGl = programLoader});
    const Scene scene = halfHiddenScene();
    Look look = instantLook();
    pass.prepare(look, host.frameOf(scene));
    const int started = programsMade;
    EXPECT_GT(started, 5);
    EXPECT_EQ(programsAwaited, 0);
    host.render(pass, look, scene);
    EXPECT_EQ(programsMade, started);
    Reference reference(host);
    reference.step(look, scene);
    EXPECT_TRUE(reference.matches(host.read()));

    look.characterSilhouette->smoothEdges = true;
    pass.prepare(look, host.frameOf({}));
    EXPECT_GT(programsMade, started);
    EXPECT_TRUE(reference.matches(pass.readRails())) << "another look's frame, with nobody in it, forgets no rail";
    look.characterSilhouette->outlineWidth = -1;
    EXPECT_NO_THROW(pass.prepare(look, host.frameOf(scene)));
}

int readBindings = 0;

void countReadBinding(GLenum target, GLuint framebuffer) {
    if (target != GL_DRAW_FRAMEBUFFER && framebuffer != 0) ++readBindings;
    reinterpret_cast<PFNGLBINDFRAMEBUFFERPROC>(headless::loadGl("glBindFramebuffer"))(target, framebuffer);
}

headless::GlFunction bindingLoader(const char* name) {
    if (std::strcmp(name, "glBindFramebuffer") != 0) return headless::loadGl(name);
    return reinterpret_cast<headless::GlFunction>(countReadBinding);
}

// To a GPU, changing it and changing it back costs a fifth of a small frame.
TEST(Cost, TheReadFramebufferIsLeftAloneWhereNothingIsCopied) {
    Host host;
    SilhouettePass pass = host.makePass({.loadGl = bindingLoader});
    const Scene scene = halfHiddenScene();
    host.render(pass, instantLook(), scene);
    host.gl().BindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    readBindings = 0;
    pass.draw(instantLook(), host.frameOf(scene), [](const Twin&) {});
    EXPECT_EQ(readBindings, 0);
    EXPECT_EQ(pass.readRails().size(), 1U);
    EXPECT_GT(readBindings, 0);
}

TEST(Cost, NothingIsAllocatedAfterWarmUp) {
    Host host;
    SilhouettePass pass = host.makePass({.loadGl = watchingLoader, .capacity = 4});
    Look look = instantLook();
    look.characterSilhouette->characters = SilhouetteCharacters::All;
    look.characterSilhouette->groups = {{"a group whose name is too long for a short string", SilhouetteStyle{}}};
    look.characterSilhouette->outlineWidth = 12;  // Worth a warning.
    Scene scene = halfHiddenScene();
    scene.figures.resize(6, scene.figures[0]);
    for (int frame = 0; frame < 20; ++frame) {
        for (std::size_t i = 0; i < scene.figures.size(); ++i) {
            scene.figures[i].id = frame / 2 + i;
            scene.figures[i].cards[0].left = static_cast<int>(frame * 7 + i * 13) % 90;
        }
        look.characterSilhouette->fillOpacity = frame / 20.0F;
        const Frame described = host.frameOf(scene);
        const long before = allocationCount();
        pass.setCharacterSilhouette(frame / 2 + 1, frame % 2 == 0);
        pass.draw(look, described, [](const Twin&) {});
        if (frame >= 4) {
            EXPECT_EQ(allocationCount(), before) << "in frame " << frame;
        }
    }
}

}  // namespace
}  // namespace scrim::test
