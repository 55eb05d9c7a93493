#pragma once

namespace scrim::test {

/// Calls of operator new on this thread. allocations.cpp replaces it in the program that it is built into.
long allocationCount();

}  // namespace scrim::test
