#include "editor/session/thumbnails.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace scrim::editor {

Thumbnails::Thumbnails(const gl::Api& gl, render::Renderer& renderer) : gl_(gl), canvas_(renderer) {}

bool Thumbnails::refresh(const std::string& name, const Look& look, const Moment& moment) {
    if (!thumbnails_.contains(name)) thumbnails_.emplace(name, Thumbnail{Picture(gl_), {}, {}});
    Thumbnail& thumbnail = thumbnails_.at(name);
    if (thumbnail.moment == moment && thumbnail.look == look) return false;
    // Before drawing, so that a picture that fails is not tried over and over.
    thumbnail.moment = moment;
    thumbnail.look = look;

    canvas_.drawSettled(moment.scene->snapshot(moment.time, moment.view), look,
                        {.size = moment.size, .pixelRatio = moment.pixelRatio, .quality = moment.quality});
    thumbnail.picture.copyFrom(canvas_.texture(), false);
    return true;
}

const Picture* Thumbnails::find(const std::string& name) const {
    const auto found = thumbnails_.find(name);
    return found == thumbnails_.end() || found->second.picture.empty() ? nullptr : &found->second.picture;
}

stage::View closeUp(stage::View view, const model::Bounds& subject) {
    view.pixelScale = 0;
    if (subject.empty()) return view;
    const glm::vec3 centre = (subject.min + subject.max) / 2.0F;
    const float height = 1.7F * glm::distance(subject.min, subject.max);
    const glm::vec3 forward = view.forward();
    const float depth = glm::dot(centre - view.position, forward);
    if (depth <= view.nearPlane || height <= 0 || height >= view.heightAt(centre)) return view;

    if (view.orthographic) {
        view.position = centre - forward * depth;
        view.height = height;
    } else {
        view.fov = glm::degrees(2 * std::atan(height / 2 / glm::distance(centre, view.position)));
    }
    view.target = centre;
    return view;
}

}  // namespace scrim::editor
