#pragma once

#include "context.hpp"

/// Calls, through countingLoader()'s functions, that read results from the GPU or wait for it.
long readBackCount();
GlFunction countingLoader(const char* name);
