scrim_test(json SOURCES comments_test.cpp json_test.cpp LIBRARIES scrim::json)
