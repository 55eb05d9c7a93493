#include "render/draw_list.hpp"

#include <glm/matrix.hpp>

namespace scrim::render {
namespace {

Features featuresOf(const stage::Instance& instance) {
    Features features = 0;
    if (instance.clipPlane != glm::vec4(0, 0, 0, 1)) features |= feature::clipped;
    if (instance.uvWindow != glm::vec4(0, 0, 1, 1)) features |= feature::windowed;
    if (instance.additive) features |= feature::additive | feature::blended;
    return features;
}

}  // namespace

void DrawList::build(Device& device, const stage::Snapshot& snapshot) {
    device.models.dropUnused();
    draws_.clear();
    starts_.clear();
    poseTexels_.clear();
    levelCount_ = snapshot.level.size();
    lights_ = snapshot.lights;
    for (const std::vector<stage::Instance>* instances : {&snapshot.level, &snapshot.characters}) {
        for (const stage::Instance& instance : *instances) {
            starts_.push_back(draws_.size());
            if (instance.opacity > 0) add(device, instance);
        }
    }
    starts_.push_back(draws_.size());
    poseData_.upload(device.gl, poseTexels_, GL_STREAM_DRAW);
}

std::span<const Draw> DrawList::ofInstance(stage::Role role, std::size_t index) const {
    if (role == stage::Role::Character) index += levelCount_;
    return all().subspan(starts_[index], starts_[index + 1] - starts_[index]);
}

void DrawList::add(Device& device, const stage::Instance& instance) {
    const model::Model& model = *instance.model;
    const model::Pose& pose = *instance.pose;
    const bool character = instance.item.role == stage::Role::Character;
    const bool mirrored = glm::determinant(glm::mat3(instance.transform)) < 0;
    const Features shared = featuresOf(instance);
    firstJoints_.assign(model.skins.size(), -1);

    for (std::size_t index = 0; index < model.parts.size(); ++index) {
        const stage::PartMarks marks = instance.marks(index);
        if (marks.hidden) continue;
        const model::Part& part = model.parts[index];
        const GpuPart& gpu = device.models.part(instance.model, index);
        Draw draw{
            .instance = &instance,
            .primitive = &model.primitiveOf(part),
            .material = &model.materialOf(part),
            .gpu = &gpu,
            .part = static_cast<int>(index),
            .features = gpu.features | shared,
            .rules = (marks.blocker ? model::blockerRulesOf : model::rulesOf)(model, part, marks.depthWrite()),
            .partToWorld = instance.transform * pose.partMatrix(part),
            .bounds = pose.bounds(part).transformed(instance.transform),
            .opacity = character ? instance.opacity : 1,
            .mirrored = pose.mirrored(part) != mirrored,
            .blocker = marks.blocker,
            // A village whose clip turns only its windmill is still nearly all at rest.
            .moves = character || (instance.moves && (model.clips.empty() || gpu.animatable)),
            .outlineHull = part.invertedHull,
            .sky = instance.backdrop(index) == model::Backdrop::Sky,
        };
        if (part.skin != model::none) draw.firstJoint = jointsOf(pose, part.skin);
        if (!draw.primitive->morphTargets.empty()) addMorphs(draw, pose.morphWeights(part.node));
        draws_.push_back(draw);
    }
}

int DrawList::jointsOf(const model::Pose& pose, int skin) {
    int& first = firstJoints_[skin];
    if (first < 0) {
        first = static_cast<int>(poseTexels_.size());
        for (const glm::mat4& matrix : pose.jointMatrices(skin)) appendRows(poseTexels_, matrix);
    }
    return first;
}

void DrawList::addMorphs(Draw& draw, std::span<const float> weights) {
    draw.firstMorph = static_cast<int>(poseTexels_.size());
    int arrays = 0;
    const auto placeOf = [&](const std::vector<glm::vec3>& offsets) { return offsets.empty() ? -1 : arrays++; };
    for (std::size_t target = 0; target < weights.size(); ++target) {
        const int positions = placeOf(draw.primitive->morphTargets[target].positions);
        const int normals = placeOf(draw.primitive->morphTargets[target].normals);
        if (weights[target] == 0 || (positions < 0 && normals < 0)) continue;
        poseTexels_.emplace_back(weights[target], positions, normals, 0);
        ++draw.morphCount;
    }
    if (draw.morphCount > 0) draw.features |= feature::morphed;
}

}  // namespace scrim::render
