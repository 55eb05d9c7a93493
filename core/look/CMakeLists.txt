scrim_library(look color.cpp problem.cpp)
target_include_directories(scrim_look PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(scrim_look PRIVATE scrim::json)
