#pragma once

#include "scrim/problem.hpp"

namespace scrim::look {

/// Hands a problem to `log`, or writes it to standard error if that is empty.
void report(const Log& log, const Problem& problem);

}  // namespace scrim::look
