// A mistake gets a named problem: thrown in development, and logged once in a game that has shipped.
#include <glm/gtc/type_ptr.hpp>

#include "post/game.hpp"
#include "support/failures.hpp"
#include "support/text.hpp"

namespace scrim::test {
namespace {

class PostErrors : public testing::Test {
protected:
    PostProcessor make(Mode mode) {
        return PostProcessor(
            {.loadGl = getProcAddress, .mode = mode, .log = [this](const Problem& found) { logged.push_back(found); }});
    }

    Game game{{.perspective = true}};
    std::vector<Problem> logged;
};

TEST_F(PostErrors, EachMistakeInAFrameIsNamed) {
    struct Mistake {
        std::function<void(PostFrame&)> make;
        const char* code;
        const char* named;
    };
    const glm::mat4 transposed = glm::transpose(glm::make_mat4(game.projection.elements.data()));
    gl::Target another;
    another.resize(game.gl, 96, 64, gl::formats::bytes);
    const Mistake mistakes[]{
        {[](PostFrame& frame) { frame.viewport.x = -1; }, "bad-frame", "viewport"},
        {[](PostFrame& frame) {
             frame.outputViewport = {0, 0, 1 << 20, 1};
         },
         "bad-frame", "viewport"},
        {[](PostFrame& frame) { frame.pixelRatio = 0; }, "bad-frame", "pixelRatio"},
        {[](PostFrame& frame) { frame.blurQuality = 0; }, "bad-frame", "blurQuality"},
        {[](PostFrame& frame) { frame.projection = {}; }, "bad-frame", "not set"},
        {[&](PostFrame& frame) { frame.projection = &transposed[0].x; }, "bad-frame", "transposed"},
        {[](PostFrame& frame) { frame.view = frame.projection; }, "bad-frame", "is no view"},
        {[](PostFrame& frame) { frame.depthConvention.reversed = true; }, "bad-frame", "reversed"},
        {[](PostFrame& frame) { frame.color = 999; }, "gl-failure", "PostFrame::color "},
        {[](PostFrame& frame) { frame.output = 999; }, "gl-failure", "PostFrame::output"},
        {[](PostFrame& frame) { frame.colorTexture = frame.depth; }, "gl-failure", "PostFrame::colorTexture"},
        {[](PostFrame& frame) { frame.depth = 999; }, "gl-failure", "PostFrame::depth "},
        {[](PostFrame& frame) { frame.depth = frame.colorTexture; }, "gl-failure", "PostFrame::depth "},
        {[&](PostFrame& frame) { frame.depth = another.color(); }, "gl-failure", "depth is a colour texture"},
        {[](PostFrame& frame) { frame.depth = 0, frame.depthFramebuffer = frame.output; }, "gl-failure", "no depth"},
    };
    for (const Mistake& mistake : mistakes) {
        SCOPED_TRACE(mistake.named);
        PostFrame frame = game.frame();
        mistake.make(frame);
        const Problem thrown = problemFrom([&] { make(Mode::Development).draw(richLook(), frame); });
        EXPECT_EQ(thrown.code, mistake.code);
        EXPECT_TRUE(mentions(thrown.message, mistake.named));

        logged.clear();
        PostProcessor deployed = make(Mode::Deployed);
        int silhouettes = 0;
        for (int i = 0; i < 3; ++i) deployed.draw(richLook(), frame, [&] { ++silhouettes; });
        EXPECT_EQ(logged, std::vector{thrown});
        EXPECT_EQ(silhouettes, 3);
        EXPECT_EQ(game.gl.GetError(), GLenum{GL_NO_ERROR});
    }
}

TEST_F(PostErrors, DeployedThePictureIsWrittenWithoutWhatFailed) {
    PostProcessor post = make(Mode::Deployed);
    Look look = richLook(), sharp = richLook();
    sharp.depthOfField.reset();
    PostFrame frame = game.frame();
    frame.depth = 999;
    EXPECT_EQ(game.render(post, look, frame).differenceFrom(game.render(sharp)), 0);
    EXPECT_EQ(game.render(post, look, game.frame()).differenceFrom(game.render(look)), 0) << "mended, it blurs again";

    logged.clear();
    look.grade.contrast = -3;
    EXPECT_EQ(problemFrom([&] { game.render(look); }).path, "grade.contrast");
    for (int i = 0; i < 2; ++i) EXPECT_EQ(game.render(post, look, game.frame()).differenceFrom(game.render({})), 0);
    ASSERT_EQ(logged.size(), 1U);
    EXPECT_EQ(logged[0].path, "grade.contrast");
}

TEST_F(PostErrors, WithPostProcessingOffTheGameIsToldOnceToCallThePass) {
    PostProcessor post = make(Mode::Development);
    Look look = richLook();
    look.postProcessing = false;
    const Pixels plain = game.render({});
    EXPECT_EQ(game.render(post, look, game.frame()).differenceFrom(plain), 0);
    EXPECT_TRUE(logged.empty()) << "a game that gives no callback calls the pass itself";
    for (int i = 0; i < 3; ++i) post.draw(look, game.frame(), [] { ADD_FAILURE(); });
    ASSERT_EQ(logged.size(), 1U);
    EXPECT_EQ(logged[0].code, "no-stack");
    EXPECT_EQ(logged[0].severity, Severity::Warning);
}

TEST_F(PostErrors, AnUnsetOrOversizedViewportIsWarnedOfButAWindowThatIsMinimisedIsNot) {
    PostProcessor post = make(Mode::Development), another = make(Mode::Development);
    PostFrame frame = game.frame();
    another.draw({}, frame);
    frame.viewport = {};
    another.draw({}, frame);
    EXPECT_TRUE(logged.empty());
    post.draw({}, frame);
    frame.viewport = {0, 0, 192, 128};
    for (int i = 0; i < 2; ++i) post.draw({}, frame);
    ASSERT_EQ(logged.size(), 2U);
    EXPECT_EQ(logged[0].code, "empty-viewport");
    EXPECT_EQ(logged[1].code, "oversized-viewport");
}

TEST_F(PostErrors, AMissingLoaderOrContextIsNamed) {
    EXPECT_EQ(problemFrom([] { const PostProcessor post({}); }).code, "bad-options");
    PostProcessor post({.loadGl = [](const char*) { return GlFunction{}; },
                        .log = [this](const Problem& found) { logged.push_back(found); }});
    post.draw(richLook(), game.frame());
    ASSERT_EQ(logged.size(), 1U);
    EXPECT_EQ(logged[0].code, "old-context");
}

}  // namespace
}  // namespace scrim::test
