// Post-processing leaves a host's state alone, and costs nothing that the look does not ask for.
#include "post/game.hpp"
#include "support/allocations.hpp"
#include "support/gl_state.hpp"

namespace scrim::test {
namespace {

TEST(PostManners, ScrambledStateNeitherChangesNorMatters) {
    for (const GameOptions& options :
         {GameOptions{}, {.samples = 4}, {.window = true}, {.es = true, .format = gl::formats::srgb}}) {
        Game game(options);
        const Pixels expected = game.render(richLook());
        const Scrambler scrambler(game.gl);
        game.drawScene();
        scrambler.scramble();
        const auto before = wholeState(game.gl);
        expectStateKept(game.gl, "creation and a draw", [&] {
            PostProcessor post({.loadGl = getProcAddress});
            post.draw(richLook(), game.frame(),
                      [&] { EXPECT_TRUE(wholeState(game.gl) == before) << "in the callback"; });
        });
        EXPECT_EQ(game.read().differenceFrom(expected), 0);
    }
}

TEST(PostManners, WithoutTheGuardThePictureIsTheSameAndTwinsAreStillCulled) {
    Game game;
    const Pixels expected = game.render(richLook());
    PostProcessor post({.loadGl = getProcAddress, .restoreGlState = false});
    game.drawScene();
    game.gl.Enable(GL_CULL_FACE);
    game.gl.CullFace(GL_FRONT);
    post.draw(richLook(), game.frame(), [&] { EXPECT_TRUE(game.gl.IsEnabled(GL_CULL_FACE)); });
    EXPECT_EQ(game.read().differenceFrom(expected), 0);
    EXPECT_EQ(game.gl.integer(GL_SAMPLER_BINDING), 0);
}

TEST(PostManners, OnlyTheFirstDrawBufferIsWritten) {
    Game game;
    const Pixels expected = game.render(richLook());
    gl::Target normals;
    normals.resize(game.gl, 96, 64, gl::formats::bytes);
    game.gl.Clear(GL_COLOR_BUFFER_BIT);
    game.drawScene();
    game.gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_TEXTURE_2D, normals.color(), 0);
    const std::array<GLenum, 2> both{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
    game.gl.DrawBuffers(2, both.data());
    PostProcessor({.loadGl = getProcAddress}).draw(richLook(), game.frame());
    EXPECT_EQ(game.gl.integer(GL_DRAW_BUFFER1), GL_COLOR_ATTACHMENT1);
    EXPECT_EQ(game.read().differenceFrom(expected), 0);
    game.output = normals.framebuffer();
    EXPECT_EQ(game.read().at(70, 48), glm::ivec3(0));
}

/// The draws and the GPU storage that post-processing asks for.
int postDraws = 0, postTextures = 0;

GlFunction loadCountingGl(const char* function) {
    static const auto draw = +[](GLenum mode, GLint first, GLsizei count) {
        ++postDraws;
        reinterpret_cast<PFNGLDRAWARRAYSPROC>(getProcAddress("glDrawArrays"))(mode, first, count);
    };
    static const auto generate = +[](GLsizei count, GLuint* names) {
        ++postTextures;
        reinterpret_cast<PFNGLGENTEXTURESPROC>(getProcAddress("glGenTextures"))(count, names);
    };
    const std::string_view name = function;
    if (name == "glDrawArrays") return reinterpret_cast<GlFunction>(draw);
    return name == "glGenTextures" ? reinterpret_cast<GlFunction>(generate) : getProcAddress(function);
}

/// Fails a draw that samples the depth texture of its own framebuffer, as WebGL does.
GlFunction loadStrictGl(const char* function) {
    static const auto draw = +[](GLenum mode, GLint first, GLsizei count) {
        const gl::Api gl(getProcAddress);
        GLint depth = 0;
        gl.GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, GL_DEPTH_ATTACHMENT,
                                               GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, &depth);
        gl.ActiveTexture(GL_TEXTURE1);
        EXPECT_TRUE(depth == 0 || depth != gl.integer(GL_TEXTURE_BINDING_2D));
        gl.DrawArrays(mode, first, count);
    };
    return function == std::string_view("glDrawArrays") ? reinterpret_cast<GlFunction>(draw) : getProcAddress(function);
}

TEST(PostManners, DepthIsNeverReadFromTheFramebufferThatIsDrawnTo) {
    Game game;
    const Pixels expected = game.render(richLook());
    PostProcessor post({.loadGl = loadStrictGl});
    PostFrame frame = game.frame();
    EXPECT_EQ(game.render(post, richLook(), frame).differenceFrom(expected), 0);
    frame.colorTexture = 0;
    EXPECT_EQ(game.render(post, richLook(), frame).differenceFrom(expected), 0);
}

TEST(PostManners, ASectionThatIsOffCostsNothing) {
    Game game;
    PostProcessor post({.loadGl = loadCountingGl});
    Look faded = richLook(), sharpAllOver = richLook(FocusMode::TiltShift);
    faded.depthOfField->blurRadius = faded.bloom->intensity = 0;
    sharpAllOver.depthOfField->bandHeight = 1;
    sharpAllOver.bloom.reset();
    for (const Look& look : {Look{}, faded, sharpAllOver}) {
        postDraws = 0;
        game.render(post, look, game.frame());
        EXPECT_EQ(postDraws, 1);
        EXPECT_EQ(post.gpuBytes(), 0U);
    }
    game.render(post, richLook(), game.frame());
    EXPECT_GT(post.gpuBytes(), 0U);
}

int targetQuestions = 0;

GlFunction loadQuestionedGl(const char* function) {
    static const auto ofAttachment = +[](GLenum target, GLenum attachment, GLenum name, GLint* value) {
        ++targetQuestions;
        reinterpret_cast<PFNGLGETFRAMEBUFFERATTACHMENTPARAMETERIVPROC>(
            getProcAddress("glGetFramebufferAttachmentParameteriv"))(target, attachment, name, value);
    };
    static const auto ofTexture = +[](GLenum target, GLint level, GLenum name, GLint* value) {
        ++targetQuestions;
        reinterpret_cast<PFNGLGETTEXLEVELPARAMETERIVPROC>(getProcAddress("glGetTexLevelParameteriv"))(target, level,
                                                                                                      name, value);
    };
    const std::string_view name = function;
    if (name == "glGetTexLevelParameteriv") return reinterpret_cast<GlFunction>(ofTexture);
    return name == "glGetFramebufferAttachmentParameteriv" ? reinterpret_cast<GlFunction>(ofAttachment)
                                                           : getProcAddress(function);
}

TEST(PostManners, AWarmDeployedFrameAsksForFormatsAloneAndStillWarnsOfAViewportThatGrows) {
    Game game;
    std::vector<std::string> logged;
    PostProcessor post({.loadGl = loadQuestionedGl, .mode = Mode::Deployed, .log = [&](const Problem& found) {
                            logged.push_back(found.code);
                        }});
    PostFrame frame = game.frame();
    const auto questions = [&] {
        targetQuestions = 0;
        post.draw(richLook(), frame);
        return targetQuestions;
    };
    questions();
    EXPECT_EQ(questions(), 8) << "three of the scene, two of its depth and three of the output";
    frame.targetsUnchanged = true;
    EXPECT_EQ(questions(), 0);
    EXPECT_TRUE(logged.empty());
    frame.viewport.width *= 2;
    questions();
    EXPECT_EQ(logged, std::vector<std::string>{"oversized-viewport"});
    EXPECT_EQ(questions(), 0);
}

TEST(PostManners, AWarmFrameAllocatesNothingWhileTheLookGlides) {
    Game game;
    PostProcessor post({.loadGl = loadCountingGl});
    Look look = richLook();
    look.name = "A name that is too long to be stored in the string itself";
    look.characterSilhouette.emplace().outlineWidth = 30;
    const auto frame = [&] {
        game.drawScene();
        look.grade.exposure += 0.01F;
        look.depthOfField->blurRadius += 0.1F;
        post.draw(look, game.frame(), [] {});
        game.gl.Finish();
    };
    const long cold = allocationCount();
    frame();
    frame();
    const long warm = allocationCount();
    ASSERT_GT(warm, cold);
    postTextures = 0;
    for (int i = 0; i < 5; ++i) frame();
    EXPECT_EQ(allocationCount(), warm);
    EXPECT_EQ(postTextures, 0);
}

TEST(PostManners, ARestoredContextDrawsAgainAndKeepsItsOwnObjects) {
    std::optional<Game> game(std::in_place);
    std::optional<PostProcessor> post(PostProcessor::Options{.loadGl = getProcAddress});
    const Pixels expected = game->render(*post, richLook(), game->frame());
    game.emplace();
    // These take the names that post-processing had in the lost context.
    std::vector<gl::Texture> textures;
    for (int i = 0; i < 20; ++i) game->gl.BindTexture(GL_TEXTURE_2D, textures.emplace_back(game->gl).name());
    post->contextRestored();
    EXPECT_EQ(game->render(*post, richLook(), game->frame()).differenceFrom(expected), 0);
    post.reset();
    for (const gl::Texture& texture : textures) EXPECT_TRUE(game->gl.IsTexture(texture.name()));
}

}  // namespace
}  // namespace scrim::test
