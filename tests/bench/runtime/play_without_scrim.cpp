#include "engine.hpp"

void play(Engine& engine, const char* /*preset*/) {
    while (engine.drawScene()) {
    }
}
