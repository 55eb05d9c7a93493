#pragma once

#include <vector>

#include "model/model.hpp"

namespace scrim::model {

/// A clip's root motion: how far it carries the whole body from where it starts, without the sway of a stride.
class Travel {
public:
    /// It goes by where most joints and parts move, since rigs put the motion on a root, the hips or the object.
    Travel(const Model& model, int clip);

    /// In the model's space, at even steps from the clip's start to its end. Empty if it plays on the spot.
    const std::vector<glm::vec3>& offsets() const { return offsets_; }
    /// At a time in the looped clip.
    glm::vec3 at(double seconds) const;
    /// The mean over the clip, in units a second.
    glm::vec3 velocity() const { return offsets_.empty() ? glm::vec3(0) : offsets_.back() / clip_->duration; }

private:
    const Clip* clip_;
    std::vector<glm::vec3> offsets_;
};

}  // namespace scrim::model
