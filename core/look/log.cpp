#include "look/log.hpp"

#include <cstdio>

namespace scrim {

void look::report(const Log& log, const Problem& problem) {
    if (log) {
        log(problem);
    } else {
        std::fprintf(stderr, "%s\n", toString(problem).c_str());
    }
}

}  // namespace scrim
