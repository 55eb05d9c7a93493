#pragma once

#include <mutex>
#include <optional>
#include <vector>

#include "c/handles.hpp"
#include "scrim/basic_pass.hpp"

namespace scrim::c {

/// A pass on any API, with room for its frames in both languages' forms, so that a warm one allocates nothing.
class PassObject : public Object {
public:
    static constexpr unsigned kinds = GlPassKind | VulkanPassKind;
    using Object::Object;

    virtual BasicSilhouettePass& pass() const = 0;

    /// Its spans are good until the next one.
    Frame frameOf(const ScrimFrame* given);

    /// Runs begin() or finish(), and gives its round, or null if the frame is done.
    template <class Step>
    const ScrimTwins* step(const Step& run) {
        try {
            return give(run());
        } catch (...) {
            give(Twins());
            throw;
        }
    }
    /// Refuses between begin and finish.
    void requireFinished() const;

    /// The game's callback, as draw() and diagnose() take it.
    auto twinDrawer(ScrimDrawTwin drawTwin, void* user) {
        return [this, drawTwin = required(drawTwin, "draw_twin"), user](const Twin& twin) {
            const ScrimTwin given = twinOf(twin);
            const Shared shared(*this);
            drawTwin(user, &given);
        };
    }

    const ScrimDiagnosis* give(Diagnosis diagnosis);

    /// Twins may be drawn on several threads, and each may report a part.
    mutable std::recursive_mutex skippedParts;

private:
    virtual void frameEnded() {}
    static ScrimTwin twinOf(const Twin& twin);
    const ScrimTwins* give(const Twins& twins);

    std::vector<Character> characters_;
    std::vector<Blocker> blockers_;
    std::vector<ScrimTwin> twins_;
    std::vector<const ScrimTwin*> twinList_;
    ScrimTwins round_{};

    std::string diagnosisMessage_;
    ScrimRail diagnosisRail_{};
    ScrimDiagnosis diagnosis_{};
};

inline std::optional<int> capacityOf(std::int32_t capacity) {
    return capacity != 0 ? std::optional<int>(capacity) : std::nullopt;
}

}  // namespace scrim::c
