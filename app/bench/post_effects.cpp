#include "bench/post_effects.hpp"

#include "bench/scene.hpp"
#include "bench_shaders.hpp"
#include "headless/context.hpp"
#include "scrim/post.hpp"

namespace scrim::bench {

PostRow measurePost(const gl::Api& gl, Stopwatch& stopwatch, std::string_view look) {
    const Scene scene(gl, {.characters = 32});
    const Frame& view = scene.frame();
    gl::Target picture;
    picture.resize(gl, view.viewport.width, view.viewport.height, gl::formats::bytes);
    const auto time = [&](const Stopwatch::Work& frame) { return stopwatch.gpuTime([&] { scene.draw(); }, frame); };

    const gl::Program copy(gl, "The copy", {shaders::screenVert}, {shaders::copyFrag});
    const gl::VertexArray noAttributes(gl);
    PostRow row{.look = std::string(look)};
    row.copy = time([&] {
        picture.bind(gl);
        copy.use();
        gl.ActiveTexture(GL_TEXTURE0);
        gl.BindTexture(GL_TEXTURE_2D, scene.target().color());
        gl.BindVertexArray(noAttributes.name());
        gl.DrawArrays(GL_TRIANGLES, 0, 3);
    });

    const Look effects = builtInLook(look).value();
    const PostFrame frame{.color = view.color,
                          .colorTexture = scene.target().color(),
                          .depth = view.depth,
                          .viewport = view.viewport,
                          .view = view.view,
                          .projection = view.projection,
                          .output = picture.framebuffer()};
    PostProcessor post({.loadGl = headless::loadGl});
    row.post = time([&] { post.draw(effects, frame); });
    row.gpuBytes = post.gpuBytes();
    return row;
}

}  // namespace scrim::bench
