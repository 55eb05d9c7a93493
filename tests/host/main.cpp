#include <cstdio>
#include <exception>

#include "engine.hpp"

int main(int count, char** words) {
    if (count < 2) {
        std::fputs("usage: host PRESET [--multisampled]\n", stderr);
        return 2;
    }
    try {
        Engine engine(count > 2);
        play(engine, words[1]);
        engine.printColors();
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
