#include "c/look.hpp"
#include "c/pass.hpp"
#include "c/structs.hpp"
#include "scrim/silhouette.hpp"

namespace scrim::c {
namespace {

struct GlPassObject : PassObject {
    static constexpr unsigned kinds = GlPassKind;

    GlPassObject(const ScrimGlOptions& options, GameLog log)
        : PassObject(GlPassKind, log),
          gl({.loadGl = options.load_gl,
              .capacity = capacityOf(options.capacity),
              .mode = modeOf(options.mode),
              .log = log,
              .restoreGlState = options.restore_gl_state != 0}) {}

    BasicSilhouettePass& pass() const override { return gl; }

    mutable SilhouettePass gl;
};

/// What every call about a frame takes, checked and held.
struct GlFrameCall {
    GlFrameCall(Call& call, ScrimPass passHandle, ScrimLook lookHandle, const ScrimFrame* given)
        : pass(call, passHandle, "pass"), look(call, lookHandle, "look"), frame(pass->frameOf(given)) {}

    Lease<GlPassObject> pass;
    Lease<const LookObject> look;
    Frame frame;
};

}  // namespace
}  // namespace scrim::c

using namespace scrim;
using namespace scrim::c;

ScrimResult scrim_gl_pass_create(const ScrimGlOptions* options, ScrimPass* pass) {
    return Call::run(__func__, [&](Call& call) {
        ScrimPass& made = answer(pass, "pass");
        const ScrimGlOptions given = read(options, "options");
        made = handleOf<ScrimPass>(std::make_unique<GlPassObject>(given, call.offer({given.log, given.user})));
    });
}

ScrimResult scrim_gl_prepare(ScrimPass pass, ScrimLook look, const ScrimFrame* frame) {
    return Call::run(__func__, [&](Call& call) {
        const GlFrameCall held(call, pass, look, frame);
        held.pass->requireFinished();
        held.pass->gl.prepare(held.look->values, held.frame);
    });
}

ScrimResult scrim_gl_draw(ScrimPass pass, ScrimLook look, const ScrimFrame* frame, ScrimDrawTwin draw_twin,
                          void* user) {
    return Call::run(__func__, [&](Call& call) {
        const GlFrameCall held(call, pass, look, frame);
        const auto drawer = held.pass->twinDrawer(draw_twin, user);
        held.pass->step([&] {
            held.pass->gl.draw(held.look->values, held.frame, drawer);
            return Twins();
        });
    });
}

ScrimResult scrim_gl_begin(ScrimPass pass, ScrimLook look, const ScrimFrame* frame, const ScrimTwins** twins) {
    return Call::run(__func__, [&](Call& call) {
        const ScrimTwins*& round = answer(twins, "twins");
        const GlFrameCall held(call, pass, look, frame);
        round = held.pass->step([&] { return held.pass->gl.begin(held.look->values, held.frame); });
    });
}

ScrimResult scrim_gl_diagnose(ScrimPass pass, ScrimLook look, const ScrimFrame* frame, ScrimCharacterId character,
                              ScrimDrawTwin draw_twin, void* user, const ScrimDiagnosis** diagnosis) {
    return Call::run(__func__, [&](Call& call) {
        const ScrimDiagnosis*& found = answer(diagnosis, "diagnosis");
        const GlFrameCall held(call, pass, look, frame);
        held.pass->requireFinished();
        found = held.pass->give(
            held.pass->gl.diagnose(held.look->values, held.frame, character, held.pass->twinDrawer(draw_twin, user)));
    });
}

ScrimResult scrim_gl_context_restored(ScrimPass pass) {
    return Call::run(__func__, [&](Call& call) {
        const Lease<GlPassObject> object(call, pass, "pass");
        object->step([&] {
            object->gl.contextRestored();
            return Twins();
        });
    });
}
