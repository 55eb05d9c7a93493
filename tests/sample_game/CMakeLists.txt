scrim_test(sample_game SOURCES game_test.cpp LIBRARIES sample_game scrim::headless)
