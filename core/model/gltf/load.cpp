#include "model/load.hpp"

#include <algorithm>
#include <glm/vector_relational.hpp>
#include <new>

#include "io/file.hpp"
#include "model/backdrop.hpp"
#include "model/gltf/readers.hpp"
#include "model/limits.hpp"
#include "model/rest_shape.hpp"
#include "model/solid_blend.hpp"

namespace scrim::model {
namespace {

void readFileInto(Model& model, std::string_view bytes, gltf::Context& context) {
    context.beginPhase(0.3f);
    gltf::Source source(bytes, context);
    const gltf::Selection selection = gltf::selectScene(source);
    gltf::checkBudget(source, selection);
    for (const std::string& name : source.file().extensionsUsed) model.extensions.push_back(gltf::printable(name));

    context.beginPhase(0.6f);
    const std::vector<gltf::VertexNeeds> needs = gltf::readMaterials(source, selection, model);
    context.beginPhase(0.9f);
    gltf::readMeshes(source, selection, needs, model);
    gltf::readScene(source, selection, model);
    gltf::readLights(source, selection, model);
    context.beginPhase(0.95f);
    gltf::readClips(source, selection, model);
    gltf::addAvatarClips(source, selection, model);
}

bool withinReach(const glm::vec3& vector) {
    return glm::all(glm::lessThanEqual(glm::abs(vector), glm::vec3(limits::coordinate)));
}

void measureAtRest(Model& model, gltf::Context& context) {
    const Pose rest(model);
    const auto refuse = [&](const Node& node) {
        context.fail("model-too-large", {}, "\"" + node.name + "\" lies or is scaled past the limit of 1e12 units.");
    };
    for (int node = 0; node < static_cast<int>(model.nodes.size()); ++node) {
        for (int column = 0; column < 4; ++column) {
            if (!withinReach(rest.nodeMatrix(node)[column])) refuse(model.nodes[node]);
        }
    }
    for (const Part& part : model.parts) {
        const Bounds box = rest.bounds(part);
        if (!withinReach(box.min) || !withinReach(box.max)) refuse(model.nodes[part.node]);
    }
    model.bounds = measureBounds(rest);
    for (const int hull : findInvertedHulls(rest)) model.parts[hull].invertedHull = true;
    for (const int solid : findSolidBlends(model)) model.parts[solid].solidBlend = true;
    const std::vector<Backdrop> backdrop = findBackdrop(rest);
    for (std::size_t part = 0; part < backdrop.size(); ++part) model.parts[part].backdrop = backdrop[part];
    if (model.parts.empty()) context.warn("model-empty", {}, "The scene has nothing to draw.");
}

[[noreturn]] void refuseForMemory(const std::filesystem::path& file) {
    throw Error(
        {{.code = "out-of-memory", .message = "There is not enough memory for the model.", .file = io::toUtf8(file)}});
}

}  // namespace

Model parseModel(std::string_view bytes, const std::filesystem::path& file, const LoadOptions& options) {
    try {
        gltf::Context context(file, options);
        context.limitBytes(bytes.size(), limits::fileBytes, "files in one model");
        Model model;
        readFileInto(model, bytes, context);
        context.beginPhase(1);
        measureAtRest(model, context);
        context.progress(1, 1);
        model.file = file;
        model.dependencies = std::move(context.dependencies);
        model.warnings = std::move(context.warnings);
        return model;
    } catch (const std::bad_alloc&) {
        refuseForMemory(file);
    }
}

Model loadModel(const std::filesystem::path& file, const LoadOptions& options) {
    try {
        return parseModel(io::readFile(file, limits::fileBytes), file, options);
    } catch (const std::bad_alloc&) {
        refuseForMemory(file);
    }
}

bool hasModelExtension(const std::filesystem::path& file) {
    return std::find(modelExtensions.begin(), modelExtensions.end(), io::extensionOf(file)) != modelExtensions.end();
}

}  // namespace scrim::model
