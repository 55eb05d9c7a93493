scrim_test(look SOURCES preset_test.cpp reading_test.cpp runtime_test.cpp LIBRARIES scrim::look scrim::json)
