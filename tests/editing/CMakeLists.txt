scrim_test(editing SOURCES handles_test.cpp identity_test.cpp path_test.cpp placing_test.cpp LIBRARIES scrim::editing)
