#include "scrim/post.hpp"

#include "c/look.hpp"
#include "c/structs.hpp"
#include "c/view.hpp"

namespace scrim::c {
namespace {

struct PostObject : Object {
    static constexpr unsigned kinds = PostKind;

    PostObject(const ScrimGlOptions& options, GameLog log)
        : Object(PostKind, log),
          processor({.loadGl = options.load_gl,
                     .mode = modeOf(options.mode),
                     .log = log,
                     .restoreGlState = options.restore_gl_state != 0}) {}

    PostProcessor processor;
};

PostFrame postFrameOf(const ScrimPostFrame& given) {
    auto frame = viewOf<PostFrame>(given);
    frame.colorTexture = given.color_texture;
    frame.focusPoint = pointOf(given.focus_point);
    frame.blurQuality = given.blur_quality;
    frame.output = given.output;
    frame.outputEncoding = enumerator(given.output_encoding, Encoding::Gamma, "output_encoding");
    if (const Viewport output = viewportOf(given.output_viewport); output != Viewport{-1, -1, -1, -1})
        frame.outputViewport = output;
    return frame;
}

}  // namespace
}  // namespace scrim::c

using namespace scrim;
using namespace scrim::c;

ScrimResult scrim_post_create(const ScrimGlOptions* options, ScrimPost* post) {
    return Call::run(__func__, [&](Call& call) {
        ScrimPost& made = answer(post, "post");
        const ScrimGlOptions given = read(options, "options");
        made = handleOf<ScrimPost>(std::make_unique<PostObject>(given, call.offer({given.log, given.user})));
    });
}

ScrimResult scrim_post_draw(ScrimPost post, ScrimLook look, const ScrimPostFrame* frame,
                            void (*draw_silhouettes)(void* user), void* user) {
    return Call::run(__func__, [&](Call& call) {
        const Lease<PostObject> object(call, post, "post");
        const Lease<const LookObject> held(call, look, "look");
        const PostFrame given = postFrameOf(read(frame, "frame"));
        if (draw_silhouettes == nullptr) return object->processor.draw(held->values, given);
        object->processor.draw(held->values, given, [&] { draw_silhouettes(user); });
    });
}

ScrimResult scrim_post_context_restored(ScrimPost post) {
    return Call::run(__func__, [&](Call& call) { Lease<PostObject>(call, post, "post")->processor.contextRestored(); });
}

ScrimResult scrim_post_gpu_bytes(ScrimPost post, size_t* bytes) {
    return Call::run(__func__, [&](Call& call) {
        const Lease<const PostObject> object(call, post, "post");
        answer(bytes, "bytes") = object->processor.gpuBytes();
    });
}

ScrimResult scrim_post_destroy(ScrimPost post) {
    return Call::run(__func__, [&](Call& call) { Table::destroy(call, post, PostKind, "post"); });
}
