#pragma once

#include "bench/bench.hpp"
#include "bench/stopwatch.hpp"
#include "gl/api.hpp"

namespace scrim::bench {

/// Times a built-in look's post-processing at 1080p, without silhouettes, beside a plain copy of the frame.
PostRow measurePost(const gl::Api& gl, Stopwatch& stopwatch, std::string_view look);

}  // namespace scrim::bench
