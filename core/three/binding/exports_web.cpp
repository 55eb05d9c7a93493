// What the package's TypeScript calls; ../src/wasm.d.ts declares the same. The runtime is always in deployed mode, so
// that no exception leaves it, and the package throws what is logged.
#include <emscripten/emscripten.h>
#include <malloc.h>

#include <cmath>

#include "gl/host_framebuffer.hpp"
#include "gl/program.hpp"
#include "scrim/post.hpp"
#include "scrim/silhouette.hpp"
#include "three/binding/page.hpp"

namespace scrim::three {
namespace {

/// The JavaScript object `Scrim` owns one.
struct View {
    Look look, from, to;
    std::optional<SilhouettePass> pass;
    std::optional<PostProcessor> post;
    std::vector<SubjectRecord> subjects;
    std::vector<Character> characters;
    std::vector<Blocker> blockers;
    std::vector<TwinRecord> twins;
    std::vector<RailRecord> rails;
};

Encoding encodingOf(std::uint32_t gamma) {
    return gamma != 0 ? Encoding::Gamma : Encoding::Linear;
}

std::optional<float> unlessNan(float value) {
    return std::isnan(value) ? std::nullopt : std::optional(value);
}

DepthConvention depthOf(const FrameRecord& record) {
    return {record.reversed != 0, record.reversed != 0, record.logarithmicFar, record.resolved != 0};
}

Frame frameOf(View& view) {
    const FrameRecord& record = frameRecord();
    view.characters.clear();
    view.blockers.clear();
    for (const SubjectRecord& subject : std::span(view.subjects).first(record.characterCount + record.blockerCount)) {
        const auto bounds = subject.bounded != 0 ? std::optional(subject.bounds) : std::nullopt;
        if (view.characters.size() == record.characterCount) {
            view.blockers.push_back({bounds});
            continue;
        }
        view.characters.push_back(
            {.id = subject.id,
             .bounds = bounds,
             .group = subject.group ? subject.group : "",
             .opacity = subject.opacity,
             .silhouette = subject.silhouette < 0 ? std::nullopt : std::optional(subject.silhouette != 0),
             .tint = subject.tint,
             .occluder = subject.occluder != 0,
             .watched = subject.watched != 0});
    }
    return {.color = record.color,
            .encoding = encodingOf(record.gamma),
            .depth = record.depth,
            .depthConvention = depthOf(record),
            .viewport = record.viewport,
            .view = record.view,
            .projection = record.projection,
            .pixelRatio = record.pixelRatio,
            .deltaSeconds = unlessNan(record.deltaSeconds),
            .strength = record.strength,
            .viewTarget = record.viewTarget != 0 ? std::optional<CharacterId>(record.viewTarget) : std::nullopt,
            .characters = view.characters,
            .blockers = view.blockers,
            .debugView = static_cast<DebugView>(record.debugView),
            .targetsUnchanged = record.targetsUnchanged != 0};
}

std::optional<std::array<float, 3>> middleOfViewTarget(const Frame& frame) {
    for (const Character& character : frame.characters) {
        if (character.id != frame.viewTarget || !character.bounds) continue;
        const auto& [low, high] = *character.bounds;
        return std::array{(low[0] + high[0]) / 2, (low[1] + high[1]) / 2, (low[2] + high[2]) / 2};
    }
    return std::nullopt;
}

void drawTwins(View& view, std::span<const Twin> twins) {
    view.twins.clear();
    for (const Twin& twin : twins) {
        const std::size_t subject = twin.index + (twin.kind == Twin::Kind::Blocker ? view.characters.size() : 0);
        view.twins.push_back(
            {static_cast<std::uint32_t>(subject), twin.code, (twin.wantsColor ? 1U : 0) | (twin.wantsNormal ? 2U : 0)});
    }
    drawTwinsInPage(view.twins);
}

SilhouettePass& passOf(View& view, int capacity) {
    if (view.pass) return *view.pass;
    return view.pass.emplace(SilhouettePass::Options{.loadGl = loadGlOfPage,
                                                     .capacity = capacity != 0 ? std::optional(capacity) : std::nullopt,
                                                     .mode = Mode::Deployed,
                                                     .log = logToPage,
                                                     .restoreGlState = false});
}

void drawSilhouettes(View& view, const Frame& frame) {
    for (Twins twins = view.pass->begin(view.look, frame); !twins.empty(); twins = view.pass->finish())
        drawTwins(view, twins.list);
}

int keepRails(View& view, std::span<const Rail> rails) {
    view.rails.clear();
    for (const Rail& rail : rails) {
        view.rails.push_back({static_cast<std::uint32_t>(rail.id), rail.drawnPixels, rail.hiddenPixels, rail.shown,
                              rail.heldSeconds.value_or(NAN), rail.fade, rail.hiddenShare()});
    }
    return static_cast<int>(rails.size());
}

const char* keepText(std::string text) {
    static std::string kept;
    return (kept = std::move(text)).c_str();
}

Look load(const char* name, const char* json) {
    const LoadOptions options{.mode = Mode::Deployed, .log = logToPage, .readFile = readFileOfPage};
    return json ? loadLookFromMemory(json, options, name) : loadLook(name, options);
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE FrameRecord* frameAddress() {
    return &frameRecord();
}

EMSCRIPTEN_KEEPALIVE const char* twinSnippet() {
    return keepText(std::string(twinShaderSnippet()));
}

EMSCRIPTEN_KEEPALIVE unsigned codeOfCover() {
    return coverCode;
}

EMSCRIPTEN_KEEPALIVE int heapBytes() {
    keepText({});
    return mallinfo().uordblks;
}

/// Every value of the preset in `json`, or else of the one called `name`.
EMSCRIPTEN_KEEPALIVE const char* resolveLook(const char* name, const char* json) {
    return keepText(exportLook(load(name, json)));
}

EMSCRIPTEN_KEEPALIVE bool canReadCanvasDepth() {
    const gl::Api api(loadGlOfPage);
    try {
        return gl::HostFramebuffer(api, "", "").depthFormat().bytes > 0;
    } catch (const gl::Failure&) {
        return false;
    }
}

EMSCRIPTEN_KEEPALIVE View* createView() {
    return new View;
}

EMSCRIPTEN_KEEPALIVE void destroyView(View* view) {
    delete view;
}

/// Makes the pass in the current context, or makes it anew in one that was lost.
EMSCRIPTEN_KEEPALIVE void connect(View* view, int capacity) {
    if (view->post) view->post->contextRestored();
    if (view->pass) view->pass->contextRestored();
    passOf(*view, capacity);
}

/// Each is what resolveLook() gave.
EMSCRIPTEN_KEEPALIVE void setLooks(View* view, const char* from, const char* to) {
    const LoadOptions quiet{.mode = Mode::Deployed, .log = [](const Problem&) {}};
    view->look = view->from = loadLookFromMemory(from, quiet);
    view->to = to ? loadLookFromMemory(to, quiet) : view->from;
}

EMSCRIPTEN_KEEPALIVE void blend(View* view, float amount) {
    view->look = blendLooks(view->from, view->to, amount);
}

EMSCRIPTEN_KEEPALIVE const char* currentLook(View* view) {
    return keepText(exportLook(view->look));
}

EMSCRIPTEN_KEEPALIVE SubjectRecord* subjectsAddress(View* view, std::size_t count) {
    view->subjects.resize(count);
    return view->subjects.data();
}

EMSCRIPTEN_KEEPALIVE void draw(View* view) {
    drawSilhouettes(*view, frameOf(*view));
}

EMSCRIPTEN_KEEPALIVE void drawPost(View* view) {
    if (!view->post) {
        view->post.emplace(PostProcessor::Options{
            .loadGl = loadGlOfPage, .mode = Mode::Deployed, .log = logToPage, .restoreGlState = false});
    }
    const FrameRecord& record = frameRecord();
    const Frame frame = frameOf(*view);
    view->post->draw(view->look,
                     {.color = frame.color,
                      .colorTexture = record.colorTexture,
                      .encoding = frame.encoding,
                      .depth = frame.depth,
                      .depthConvention = frame.depthConvention,
                      .viewport = frame.viewport,
                      .view = frame.view,
                      .projection = frame.projection,
                      .pixelRatio = frame.pixelRatio,
                      .focusPoint = middleOfViewTarget(frame),
                      .output = record.output,
                      .outputEncoding = encodingOf(record.outputGamma),
                      .outputViewport = record.outputViewport,
                      .targetsUnchanged = frame.targetsUnchanged},
                     [&] { drawSilhouettes(*view, frame); });
}

/// The step that failed, a space, and the message.
EMSCRIPTEN_KEEPALIVE const char* diagnose(View* view, unsigned id) {
    const Diagnosis found = view->pass->diagnose(view->look, frameOf(*view), id, [view](const Twin& twin) {
        drawTwins(*view, {&twin, 1});
    });
    return keepText(std::string(toString(found.failed)) + " " + found.message);
}

/// These two return how many there are at railsAddress().
EMSCRIPTEN_KEEPALIVE int recentRails(View* view) {
    return keepRails(*view, view->pass->recentRails());
}

EMSCRIPTEN_KEEPALIVE int readRails(View* view) {
    return keepRails(*view, view->pass->readRails());
}

EMSCRIPTEN_KEEPALIVE RailRecord* railsAddress(View* view, std::size_t count) {
    view->rails.resize(count);
    return view->rails.data();
}

EMSCRIPTEN_KEEPALIVE void restoreRails(View* view) {
    std::vector<Rail> rails;
    for (const RailRecord& rail : view->rails) {
        rails.push_back(
            {rail.id, rail.drawnPixels, rail.hiddenPixels, rail.shown != 0, unlessNan(rail.heldSeconds), rail.fade});
    }
    view->pass->restoreRails(rails);
}

EMSCRIPTEN_KEEPALIVE std::size_t gpuBytes(View* view) {
    return (view->pass ? view->pass->gpuBytes() : 0) + (view->post ? view->post->gpuBytes() : 0);
}
}

}  // namespace scrim::three
