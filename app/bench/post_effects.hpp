#pragma once

#include "bench/bench.hpp"
#include "bench/stopwatch.hpp"

namespace scrim::bench {

/// Times a built-in look's post-processing at 1080p, without silhouettes, beside a plain copy of the frame.
PostRow measurePost(const gl::Api& gl, const Stopwatch& stopwatch, std::string_view look);

}  // namespace scrim::bench
