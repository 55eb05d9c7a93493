#include <stdio.h>

#include "engine.h"

/* Plays the preset, and prints the pixels of tests/support/flat.json's fill and outline. */
int main(int count, char** words) {
    Engine engine;
    if (count != 2 || !engine_open(&engine) || !play(&engine, words[1]) || glGetError()) return 1;
    printf("%d %d\n", engine_count_pixels(0xff00ff), engine_count_pixels(0x00ff00));
    return 0;
}
