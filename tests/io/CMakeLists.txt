scrim_test(io SOURCES file_test.cpp LIBRARIES scrim::io scrim::look)
