scrim_test(editing SOURCES copies_test.cpp crossings_test.cpp handles_test.cpp identity_test.cpp path_test.cpp placing_test.cpp LIBRARIES scrim::editing)
