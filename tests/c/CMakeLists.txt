find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
add_library(c_engine STATIC game/engine.c)
add_executable(c_game game/main.c game/play.c)
foreach(target c_engine c_game)
  scrim_test_options(${target})
  scrim_c99(${target})
endforeach()
target_link_libraries(c_engine PUBLIC OpenGL::OpenGL OpenGL::EGL)
target_link_libraries(c_game PRIVATE c_engine scrim::c)

scrim_test(
  c
  SOURCES calls_test.cpp gl_test.cpp looks_test.cpp vulkan_test.cpp ../support/allocations.cpp
  LIBRARIES c_engine host_vulkan_renderer scrim::c)
set_source_files_properties(../support/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# So that the library finds this program's operator new.
set_target_properties(c_tests PROPERTIES ENABLE_EXPORTS ON)

# The tests have Vulkan, so only this keeps its stand-in compiling.
add_library(c_without_vulkan OBJECT "${PROJECT_SOURCE_DIR}/core/c/vulkan_absent.cpp")
scrim_test_options(c_without_vulkan)
target_include_directories(c_without_vulkan PRIVATE "${PROJECT_SOURCE_DIR}/core")
target_link_libraries(c_without_vulkan PRIVATE scrim::c scrim::json)

scrim_python_test(c_abi abi_test.py)
