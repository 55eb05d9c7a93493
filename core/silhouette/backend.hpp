#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "silhouette/camera.hpp"
#include "silhouette/plan.hpp"

namespace scrim::silhouette {

/// Something that a back end cannot do.
class Failure : public std::runtime_error {
public:
    Failure(const char* code, const std::string& message) : std::runtime_error(message), code_(code) {}

    const char* code() const { return code_; }  ///< The problem's.

private:
    const char* code_;
};

/// No back end keeps rails from more frames back than this.
inline constexpr int longestRailDelay = 8;

/// Executes plans on one graphics API. It owns objects, state and barriers, and decides nothing about the picture.
///
/// A round is enter(), then beginTwins() if it has a mask to fill, execute() and leave(). A frame's first round has
/// describe() and prepare() after its enter(). What can fail throws Failure.
class Backend {
public:
    /// The rails of an earlier frame, by slot. They are good until the back end is next called.
    struct ArrivedRails {
        std::uint64_t frame = 0;  ///< Plan::number; 0 if none has arrived since the last call.
        std::span<const RailRecord> records;
    };

    Backend() = default;
    virtual ~Backend() = default;
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;

    /// Comes first in every frame, even one that draws nothing. It does not call the API.
    virtual void noteTargets(const Frame& /*frame*/) {}
    /// It does not call the API.
    virtual ClipSpace clipSpaceOf(const Frame& frame) const = 0;
    /// Differs between frames whose targets do.
    virtual std::array<std::uint64_t, 2> identityOfTargets(const Frame& frame) const = 0;

    /// With `roundFollows`, leave() must bring back what the host's twins rely on.
    virtual void enter(const Plan& plan, bool roundFollows) = 0;
    virtual Targets describe(const Frame& frame) = 0;
    /// Starts what prepare() would wait for, on an API that compiles in the background.
    virtual void startCompiling(const Schedule& /*schedule*/) {}
    /// Compiles the steps, so that a character's first appearance does not wait for it.
    virtual void prepare(const Schedule& schedule) = 0;
    /// Empties the mask, and leaves it ready for the host's draws.
    virtual void beginTwins(const Plan& plan, const Round& round) = 0;
    /// What the host's twins have changed that they must not, or null.
    virtual const char* faultOfTwins(const Plan& plan) const = 0;
    virtual void execute(const Plan& plan, const Round& round) = 0;
    /// Also ends a round that failed half way.
    virtual void leave() = 0;
    /// In place of leave(), for a round that the host walked away from long ago: it touches nothing.
    virtual void forget() = 0;

    /// The first `slots` of the last frame's.
    virtual std::vector<RailRecord> readRails(int slots) = 0;
    /// The newest of those that plans asked to have copied, without stalling the GPU.
    virtual ArrivedRails arrivedRails(const Plan& latest) = 0;
    /// How many frames before the latest they are at most.
    virtual int railDelay() const = 0;

    virtual std::size_t bytes() const = 0;
};

}  // namespace scrim::silhouette
