// The part of a pass that is the same on every graphics API.
#include "c/pass.hpp"

#include "c/structs.hpp"
#include "c/view.hpp"
#include "look/fields.hpp"

namespace scrim::c {
namespace {

// Enumerators cross the border by their numbers.
static_assert(SCRIM_MODE_DEPLOYED == static_cast<int>(Mode::Deployed));
static_assert(SCRIM_SEVERITY_ERROR == static_cast<int>(Severity::Error));
static_assert(SCRIM_FIELD_CHOICE == static_cast<int>(look::FieldKind::Choice));
static_assert(SCRIM_ENCODING_GAMMA == static_cast<int>(Encoding::Gamma));
static_assert(SCRIM_DEBUG_LAYERS == static_cast<int>(DebugView::Layers));
static_assert(SCRIM_TWIN_BLOCKER == static_cast<int>(Twin::Kind::Blocker));
static_assert(SCRIM_STEP_NONE == static_cast<int>(Diagnosis::Step::None));
static_assert(SCRIM_COVER_CODE == coverCode && SCRIM_NO_TWIN_CODE == noTwinCode);

std::optional<bool> overrideOf(ScrimOverride silhouette) {
    if (enumerator(silhouette, SCRIM_DESELECT, "silhouette") == SCRIM_FOLLOW_LOOK) return std::nullopt;
    return silhouette == SCRIM_SELECT;
}

template <class Thing>
std::optional<Bounds> boundsOf(const Thing& thing) {
    const auto min = pointOf(thing.bounds_min), max = pointOf(thing.bounds_max);
    return min && max ? std::optional(Bounds{*min, *max}) : std::nullopt;
}

Character characterOf(const ScrimCharacter& given) {
    return {.id = given.id,
            .bounds = boundsOf(given),
            .group = given.group != nullptr ? given.group : "",
            .opacity = given.opacity,
            .silhouette = overrideOf(given.silhouette),
            .tint = {given.tint[0], given.tint[1], given.tint[2]},
            .occluder = given.occluder != 0,
            .watched = given.watched != 0};
}

ScrimRail railOf(const Rail& rail) {
    auto given = started<ScrimRail>();
    given.id = rail.id;
    given.drawn_pixels = rail.drawnPixels;
    given.hidden_pixels = rail.hiddenPixels;
    given.hidden_share = rail.hiddenShare();
    given.shown = rail.shown;
    given.held_seconds = rail.heldSeconds.value_or(given.held_seconds);
    given.fade = rail.fade;
    return given;
}

Rail railOf(const ScrimRail& given) {
    return {.id = given.id,
            .drawnPixels = given.drawn_pixels,
            .hiddenPixels = given.hidden_pixels,
            .shown = given.shown != 0,
            .heldSeconds = given.held_seconds >= 0 ? std::optional(given.held_seconds) : std::nullopt,
            .fade = given.fade};
}

void giveRails(std::span<const Rail> source, ScrimRail* rails, std::uint32_t capacity, std::uint32_t& count) {
    const std::size_t size = rails != nullptr && capacity > 0 ? sizeOfGiven(shapeOf<ScrimRail>, rails, "rails") : 0;
    count = static_cast<std::uint32_t>(source.size());
    if (rails == nullptr) return;
    if (capacity < count) {
        refuse(SCRIM_ERROR_TOO_SMALL,
               {"There are ", std::to_string(count), " rails, and `capacity` is ", std::to_string(capacity), "."});
    }
    for (std::size_t index = 0; index < count; ++index) {
        const ScrimRail rail = railOf(source[index]);
        writeItem(shapeOf<ScrimRail>, &rail, reinterpret_cast<char*>(rails) + index * size, size);
    }
}

}  // namespace

Frame PassObject::frameOf(const ScrimFrame* given) {
    const ScrimFrame source = read(given, "frame");
    characters_.clear();
    for (std::size_t index = 0; index < source.character_count; ++index)
        characters_.push_back(characterOf(read(source.characters, "characters", index)));
    blockers_.clear();
    for (std::size_t index = 0; index < source.blocker_count; ++index)
        blockers_.push_back({boundsOf(read(source.blockers, "blockers", index))});
    // Now, so that a character who first shows late in a level does not allocate then.
    twins_.reserve(characters_.capacity() + blockers_.capacity());
    twinList_.reserve(twins_.capacity());

    auto frame = viewOf<Frame>(source);
    if (source.delta_seconds != SCRIM_READ_CLOCK) frame.deltaSeconds = source.delta_seconds;
    frame.strength = source.strength;
    if (source.view_target != SCRIM_NO_CHARACTER) frame.viewTarget = source.view_target;
    frame.characters = characters_;
    frame.blockers = blockers_;
    frame.debugView = enumerator(source.debug_view, DebugView::Layers, "debug_view");
    return frame;
}

ScrimTwin PassObject::twinOf(const Twin& twin) {
    auto given = started<ScrimTwin>();
    given.id = twin.id;
    given.kind = static_cast<std::int32_t>(twin.kind);
    given.index = static_cast<std::uint32_t>(twin.index);
    given.code = twin.code;
    given.wants_color = twin.wantsColor;
    given.wants_normal = twin.wantsNormal;
    return given;
}

const ScrimTwins* PassObject::give(const Twins& twins) {
    twins_.clear();
    twinList_.clear();
    for (const Twin& twin : twins) twins_.push_back(twinOf(twin));
    for (const ScrimTwin& twin : twins_) twinList_.push_back(&twin);
    round_ = started<ScrimTwins>();
    round_.count = static_cast<std::uint32_t>(twinList_.size());
    round_.list = twinList_.data();
    round_.code_count = static_cast<std::uint32_t>(twins.codes.size());
    round_.codes = twins.codes.data();
    round_.wants_color = twins.wantsColor;
    round_.wants_normal = twins.wantsNormal;
    if (twins.empty()) frameEnded();
    return twins.empty() ? nullptr : &round_;
}

void PassObject::requireFinished() const {
    if (round_.count > 0)
        refuse(SCRIM_ERROR_IN_USE, {"A frame is not finished. Call scrim_pass_finish() until it gives no twins."});
}

const ScrimDiagnosis* PassObject::give(Diagnosis diagnosis) {
    diagnosisMessage_ = std::move(diagnosis.message);
    diagnosisRail_ = railOf(diagnosis.rail);
    diagnosis_ = started<ScrimDiagnosis>();
    diagnosis_.failed = static_cast<std::int32_t>(diagnosis.failed);
    diagnosis_.twin_pixels = diagnosis.twinPixels;
    diagnosis_.bounded_pixels = diagnosis.boundedPixels;
    diagnosis_.depth_pixels = diagnosis.depthPixels;
    diagnosis_.step = toString(diagnosis.failed).data();  // A literal's.
    diagnosis_.message = diagnosisMessage_.c_str();
    diagnosis_.rail = &diagnosisRail_;
    return &diagnosis_;
}

}  // namespace scrim::c

using namespace scrim;
using namespace scrim::c;

const char* scrim_twin_snippet_glsl() {
    return twinShaderSnippet().data();
}

ScrimResult scrim_pass_finish(ScrimPass pass, const ScrimTwins** twins) {
    return Call::run(__func__, [&](Call& call) {
        const ScrimTwins*& round = answer(twins, "twins");
        const Lease<PassObject> object(call, pass, "pass");
        round = object->step([&] { return object->pass().finish(); });
    });
}

ScrimResult scrim_pass_set_override(ScrimPass pass, ScrimCharacterId character, ScrimOverride silhouette) {
    return Call::run(__func__, [&](Call& call) {
        Lease<PassObject>(call, pass, "pass")->pass().setCharacterSilhouette(character, overrideOf(silhouette));
    });
}

ScrimResult scrim_pass_report_skipped_part(ScrimPass pass, const char* kind) {
    return Call::run(__func__, [&](Call& call) {
        const Lease<const PassObject> object(call, pass, "pass");
        const std::lock_guard lock(object->skippedParts);
        object->pass().reportSkippedPart(required(kind, "kind"));
    });
}

ScrimResult scrim_pass_recent_rails(ScrimPass pass, ScrimRail* rails, uint32_t capacity, uint32_t* count) {
    return Call::run(__func__, [&](Call& call) {
        uint32_t& given = answer(count, "count");
        const Lease<PassObject> object(call, pass, "pass");
        giveRails(object->pass().recentRails(), rails, capacity, given);
    });
}

ScrimResult scrim_pass_recent_rail(ScrimPass pass, ScrimCharacterId character, ScrimRail* rail, ScrimBool* found) {
    return Call::run(__func__, [&](Call& call) {
        if (found != nullptr) *found = 0;
        const Lease<PassObject> object(call, pass, "pass");
        const std::size_t size = sizeOfGiven(shapeOf<ScrimRail>, rail, "rail");
        const std::optional<Rail> recent = object->pass().recentRail(character);
        const ScrimRail given = railOf(recent.value_or(Rail{.id = character}));
        writeItem(shapeOf<ScrimRail>, &given, rail, size);
        if (found != nullptr) *found = recent.has_value();
    });
}

ScrimResult scrim_pass_read_rails(ScrimPass pass, ScrimRail* rails, uint32_t capacity, uint32_t* count) {
    return Call::run(__func__, [&](Call& call) {
        uint32_t& given = answer(count, "count");
        const Lease<PassObject> object(call, pass, "pass");
        object->requireFinished();
        giveRails(object->pass().readRails(), rails, capacity, given);
    });
}

ScrimResult scrim_pass_restore_rails(ScrimPass pass, const ScrimRail* rails, uint32_t count) {
    return Call::run(__func__, [&](Call& call) {
        const Lease<PassObject> object(call, pass, "pass");
        object->requireFinished();
        std::vector<Rail> restored;
        for (std::size_t index = 0; index < count; ++index) restored.push_back(railOf(read(rails, "rails", index)));
        object->pass().restoreRails(restored);
    });
}

ScrimResult scrim_pass_gpu_bytes(ScrimPass pass, size_t* bytes) {
    return Call::run(__func__, [&](Call& call) {
        const Lease<const PassObject> object(call, pass, "pass");
        answer(bytes, "bytes") = object->pass().gpuBytes();
    });
}

ScrimResult scrim_pass_destroy(ScrimPass pass) {
    return Call::run(__func__, [&](Call& call) { Table::destroy(call, pass, PassObject::kinds, "pass"); });
}
