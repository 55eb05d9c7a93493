#pragma once

#include <map>
#include <memory>
#include <string>

#include "editor/session/picture.hpp"
#include "render/renderer.hpp"

namespace scrim::editor {

/// Small pictures of one moment of a stage, each under a look of its own.
class Thumbnails {
public:
    /// What they all show.
    struct Moment {
        std::shared_ptr<const stage::Scene> scene;
        double time = 0;
        stage::View view;
        glm::ivec2 size{0};
        float pixelRatio = 1;
        render::Quality quality = render::Quality::High;

        bool operator==(const Moment&) const = default;
    };

    Thumbnails(const gl::Api& gl, render::Renderer& renderer);

    /// Draws the picture called `name`, unless it is up to date. Returns whether it drew.
    bool refresh(const std::string& name, const Look& look, const Moment& moment);
    /// Null if it has never been drawn.
    const Picture* find(const std::string& name) const;

private:
    struct Thumbnail {
        Picture picture;
        Look look;
        Moment moment;
    };

    const gl::Api& gl_;
    render::Canvas canvas_;
    std::map<std::string, Thumbnail> thumbnails_;
};

/// `view`, narrowed to `subject` from where it stands, so that the same things hide it and it fills a small picture.
stage::View closeUp(stage::View view, const model::Bounds& subject);

}  // namespace scrim::editor
