scrim_test(document SOURCES edit_test.cpp keeping_test.cpp open_test.cpp reload_test.cpp save_test.cpp LIBRARIES scrim::document)
