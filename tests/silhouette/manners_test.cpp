// What the pass does to a host besides drawing: its state, its errors, its heap and its draw calls.
#include <cmath>
#include <cstdlib>
#include <cstring>

#include "silhouette/reference.hpp"

namespace {
thread_local long allocations = 0;
}

void* operator new(std::size_t bytes) {
    ++allocations;
    void* memory = std::malloc(bytes + 1);
    if (!memory) throw std::bad_alloc();
    return memory;
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    std::free(memory);
}

namespace scrim::test {
namespace {

const std::vector<GLenum> commonSwitches{
    GL_BLEND,  GL_CULL_FACE,          GL_DEPTH_TEST,      GL_STENCIL_TEST,        GL_SCISSOR_TEST,
    GL_DITHER, GL_RASTERIZER_DISCARD, GL_SAMPLE_COVERAGE, GL_POLYGON_OFFSET_FILL, GL_SAMPLE_ALPHA_TO_COVERAGE};
const std::vector<GLenum> desktopSwitches{GL_FRAMEBUFFER_SRGB,   GL_COLOR_LOGIC_OP, GL_PRIMITIVE_RESTART,
                                          GL_CLIP_DISTANCE0,     GL_SAMPLE_MASK,    GL_POLYGON_SMOOTH,
                                          GL_SAMPLE_ALPHA_TO_ONE};

/// Every value that glGet knows among the names of core OpenGL, whether or not the guard has heard of it.
std::map<std::pair<GLenum, int>, std::array<float, 128>> wholeState(const gl::Api& gl) {
    std::map<std::pair<GLenum, int>, std::array<float, 128>> state;
    const auto note = [&](GLenum name, int index) {
        std::array<float, 128> values{};
        gl.GetFloatv(name, values.data());
        if (gl.GetError() == GL_NO_ERROR) state[{name, index}] = values;
    };
    constexpr GLenum timestamp = 0x8e28, memoryInfo = 0x9047;
    for (const auto& [first, last] : {std::pair(0x0b00U, 0x0d60U),
                                      {0x2a00U, 0x2a01U},
                                      {0x3000U, 0x3008U},
                                      {0x8000U, 0x87f0U},
                                      {0x8800U, timestamp},
                                      {timestamp + 1, memoryInfo},
                                      {0x935cU, 0x935eU}}) {
        for (GLenum name = first; name < last; ++name) note(name, -1);
    }
    const GLint activeUnit = gl.integer(GL_ACTIVE_TEXTURE);
    for (int index = 0; index < 8; ++index) {
        gl.ActiveTexture(GL_TEXTURE0 + index);
        for (const GLenum name : {GL_TEXTURE_BINDING_2D, GL_SAMPLER_BINDING}) note(name, index);
        std::vector<GLenum> indexed{GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_START, GL_UNIFORM_BUFFER_SIZE};
        if (!gl.isEs()) indexed.insert(indexed.end(), {GL_BLEND, GL_COLOR_WRITEMASK});
        for (const GLenum name : indexed) {
            std::array<GLint, 4> values{};
            gl.GetIntegeri_v(name, index, values.data());
            std::copy(values.begin(), values.end(), state[{name, index}].begin());
        }
    }
    gl.ActiveTexture(activeUnit);
    return state;
}

/// Sets state that would each spoil the pass's picture, and keeps the objects that it binds.
class Scrambler {
public:
    explicit Scrambler(const gl::Api& gl)
        : gl_(gl), buffer_(gl), texture_(gl), sampler_(gl), array_(gl), framebuffer_(gl) {
        gl.BindBuffer(GL_UNIFORM_BUFFER, buffer_.name());
        gl.BufferData(GL_UNIFORM_BUFFER, 4096, nullptr, GL_STATIC_DRAW);
    }

    void scramble() const {
        for (const GLenum name : commonSwitches) gl_.Enable(name);
        gl_.Viewport(3, 4, 5, 6);
        gl_.Scissor(1, 2, 3, 4);
        gl_.BlendFuncSeparate(GL_DST_COLOR, GL_ONE, GL_ZERO, GL_SRC_ALPHA);
        gl_.BlendEquationSeparate(GL_MAX, GL_FUNC_SUBTRACT);
        gl_.ColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
        gl_.DepthMask(GL_FALSE);
        gl_.DepthFunc(GL_NEVER);
        gl_.StencilFunc(GL_NEVER, 1, 3);
        gl_.PolygonOffset(100, 1e6F);
        gl_.PixelStorei(GL_UNPACK_ROW_LENGTH, 7);
        gl_.PixelStorei(GL_PACK_SKIP_PIXELS, 3);
        gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
        gl_.BindVertexArray(array_.name());
        for (const GLenum target : {GL_ARRAY_BUFFER, GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_PACK_BUFFER})
            gl_.BindBuffer(target, buffer_.name());
        gl_.BindBufferRange(GL_UNIFORM_BUFFER, 0, buffer_.name(), 256, 64);
        gl_.BindBufferBase(GL_UNIFORM_BUFFER, 1, buffer_.name());
        for (int unit = 7; unit >= 0; --unit) {
            gl_.ActiveTexture(GL_TEXTURE0 + (unit + 3) % 8);
            gl_.BindTexture(GL_TEXTURE_2D, texture_.name());
            gl_.BindSampler(unit, sampler_.name());
        }
        if (gl_.isEs()) return gl_.DepthRangef(0.25F, 0.5F);
        for (const GLenum name : desktopSwitches) gl_.Enable(name);
        gl_.DepthRange(0.25, 0.5);
        gl_.LogicOp(GL_XOR);
        gl_.PrimitiveRestartIndex(5);
        gl_.PolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        gl_.Disablei(GL_BLEND, 2);
        gl_.ColorMaski(1, GL_TRUE, GL_FALSE, GL_FALSE, GL_TRUE);
        if (gl_.ClipControl) gl_.ClipControl(GL_UPPER_LEFT, GL_ZERO_TO_ONE);
    }

private:
    const gl::Api& gl_;
    gl::Buffer buffer_;
    gl::Texture texture_;
    gl::Sampler sampler_;
    gl::VertexArray array_;
    gl::Framebuffer framebuffer_;
};

void expectStateKept(const gl::Api& gl, const char* during, const std::function<void()>& work) {
    const auto before = wholeState(gl);
    ASSERT_GT(before.size(), 150U);
    work();
    EXPECT_EQ(gl.GetError(), static_cast<GLenum>(GL_NO_ERROR)) << during;
    for (const auto& [name, values] : wholeState(gl)) {
        EXPECT_TRUE(std::equal(values.begin(), values.end(), before.at(name).begin()))
            << "0x" << std::hex << name.first << " [" << std::dec << name.second << "] changed during " << during;
    }
}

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

TEST(Manners, WorkFollowsWhoIsSelectedAndOnScreen) {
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
    EXPECT_EQ(host.twins.size(), 2U) << "the view target and the one beside it";
    look.characterSilhouette->characters = SilhouetteCharacters::All;
    EXPECT_EQ(draws(), forOne);
    EXPECT_EQ(host.twins.size(), 32U);
    for (Figure& figure : scene.figures) figure.cards[0].bottom += 1000;
    EXPECT_EQ(draws(), 1) << "the rail";
    EXPECT_TRUE(host.twins.empty());
    look.characterSilhouette.reset();
    EXPECT_EQ(draws(), 0);
}

TEST(Manners, NothingIsAllocatedAfterWarmUp) {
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
        const long before = allocations;
        pass.setCharacterSilhouette(frame / 2 + 1, frame % 2 == 0);
        pass.draw(look, described, [](const Twin&) {});
        if (frame >= 4) {
            EXPECT_EQ(allocations, before) << "in frame " << frame;
        }
    }
}

struct Mistake {
    const char* code;
    const char* words;
    void (*make)(Look&, Frame&);
};

const std::vector<Mistake> mistakes{
    {"out-of-range", "fillOpacity", [](Look& look, Frame&) { look.characterSilhouette->fillOpacity = 55; }},
    {"out-of-range", "outlineWidth", [](Look& look, Frame&) { look.characterSilhouette->outlineWidth = -1; }},
    {"bad-frame", "pixelRatio", [](Look&, Frame& frame) { frame.pixelRatio = std::nanf(""); }},
    {"bad-frame", "invertible", [](Look&, Frame& frame) { frame.projection.elements = {}; }},
    {"bad-frame", "finite", [](Look&, Frame& frame) { frame.view.elements[12] = std::nanf(""); }},
    {"bad-frame", "reversed", [](Look&, Frame& frame) { frame.depthConvention.reversed = true; }},
    {"bad-frame", "viewport", [](Look&, Frame& frame) { frame.viewport.width = 1 << 30; }},
    {"bad-frame", "viewport", [](Look&, Frame& frame) { frame.viewport.x = -3; }},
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
        const long before = allocations;
        host.drawPass(deployed, look, scene, frame);
        EXPECT_EQ(allocations, before);
        ASSERT_EQ(host.logged.size(), 1U);
        EXPECT_EQ(host.logged[0].code, mistake.code);
        EXPECT_EQ(host.read().pixels, bare.pixels);

        host.drawPass(deployed, instantLook(), scene, host.frameOf(scene));
        EXPECT_NE(host.read().pixels, bare.pixels) << "it draws again once the mistake is mended";
        host.drawScene(scene);
    }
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
