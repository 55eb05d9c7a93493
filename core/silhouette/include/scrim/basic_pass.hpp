// The part of a silhouette pass that is the same on every graphics API. docs/runtime.md is the guide.
#pragma once

#include <memory>
#include <vector>

#include "scrim/frame.hpp"

namespace scrim {

namespace silhouette {
class Pass;
}

/// GLSL (3.30, ES 3.00 and Vulkan's) for a twin's fragment shader. It declares the one output, and
///
///     void scrimWriteTwin(uint code, vec3 linearBaseColor, float facing);  // facing is dot(normal, toCamera)
///     void scrimWriteInstancedTwin(uint code, vec3 linearBaseColor, float facing);  // discards at noTwinCode
std::string_view twinShaderSnippet();

/// The silhouettes of one view; a split screen takes a pass for each. Make a SilhouettePass or a VulkanPass.
///
/// A frame is one call of the pass's draw(), or its three moments apart:
///
///     for (Twins twins = pass.begin(...); !twins.empty(); twins = pass.finish()) drawAll(twins);
///
/// There is one round of twins at most, or two while a selected Character::occluder is on screen.
class BasicSilhouettePass {
public:
    /// Paints what the round's twins drew. Returns the next round; with none, the frame is done and this does nothing
    /// more until the next begin().
    Twins finish();

    /// Selects or deselects a character whatever the look says; std::nullopt follows the look again.
    void setCharacterSilhouette(CharacterId character, std::optional<bool> show);

    /// Warns, once for each kind ("ribbon trail"), that the host skipped a part which it cannot draw as a twin.
    void reportSkippedPart(std::string_view kind);

    /// Who is hidden, without stalling the GPU: the rails of a frame at most three before the last one drawn (on
    /// Vulkan, `framesInFlight` before), by id. The first call starts the copying, so answers begin a few frames later.
    /// The span is good until the pass is next called.
    std::span<const Rail> recentRails();
    /// One of those.
    std::optional<Rail> recentRail(CharacterId character);

    /// The rails of the last frame, in the order of its list: for editors and reports, not for a game's frame. On
    /// OpenGL it waits for the GPU. On Vulkan the host must have waited for that frame's commands.
    std::vector<Rail> readRails();

    /// Makes the next frame step on from these rails, and every other from off: for cuts, replays and scrubbing.
    void restoreRails(std::span<const Rail> rails);

    /// What the pass holds on the GPU now.
    std::size_t gpuBytes() const;

protected:
    /// Unlike std::function, this never allocates. It does not own what it calls.
    class TwinCallback {
    public:
        template <class Callable>
        explicit TwinCallback(Callable* callable)
            : callee_(callable),
              call_([](void* callee, const Twin& twin) { (*static_cast<Callable*>(callee))(twin); }) {}

        void operator()(const Twin& twin) const { call_(callee_, twin); }

    private:
        void* callee_;
        void (*call_)(void* callee, const Twin& twin);
    };

    BasicSilhouettePass(std::optional<int> capacity, Mode mode, Log log);
    ~BasicSilhouettePass();
    BasicSilhouettePass(BasicSilhouettePass&&) noexcept;
    BasicSilhouettePass& operator=(BasicSilhouettePass&&) noexcept;

    /// Draws `twins` and every round after them.
    void drawRounds(Twins twins, TwinCallback drawTwin);
    silhouette::Pass& core() const { return *core_; }

private:
    std::unique_ptr<silhouette::Pass> core_;
};

}  // namespace scrim
