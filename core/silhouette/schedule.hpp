// Which steps follow a round's twins, and with which features. docs/architecture.md describes each.
#pragma once

#include <array>
#include <span>

#include "silhouette/constants.hpp"

namespace scrim::silhouette {

struct Step {
    enum class Kind { Survey, Count, Summary, Rail, Spread, Smooth, Paint, Search };
    enum class Blend {
        None,
        Over,      ///< Premultiplied: ONE, ONE_MINUS_SRC_ALPHA.
        Multiply,  ///< The target's colour times the shader's; its alpha stays.
    };

    Kind kind = Kind::Survey;
    Features features = 0;  ///< Only those that the step reads.

    bool operator==(const Step&) const = default;

    bool paints() const { return kind == Kind::Paint || kind == Kind::Search; }
    Blend blend() const;
};

class Schedule {
public:
    /// How far a round goes.
    enum class Extent {
        Rails,
        Counts,
        Paint,
        Any,  ///< Not to be run: all that the look's rounds may need, since a tint can come in any frame.
    };

    Schedule() = default;
    Schedule(Extent extent, Features features);

    const Step* begin() const { return steps_.data(); }
    const Step* end() const { return steps_.data() + count_; }
    bool paints() const { return count_ > 0 && steps_[count_ - 1].paints(); }

private:
    std::array<Step, 11> steps_;
    std::size_t count_ = 0;
};

}  // namespace scrim::silhouette
