scrim_test(json SOURCES json_test.cpp LIBRARIES scrim::json)
