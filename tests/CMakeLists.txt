function(scrim_test_options target)
  scrim_compile_options(${target})
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  # Optimising test code takes longer than running it.
  target_compile_options(${target} PRIVATE -O0)
endfunction()

# Holds a target's C files to the letter of C99.
function(scrim_c99 target)
  set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF UNITY_BUILD OFF)
  target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:C>:-pedantic-errors>)
endfunction()

# A cross build's programs are tested from outside, by the scripts in platforms/.
if(EMSCRIPTEN)
  add_subdirectory(host)
endif()
if(NOT UNIX OR EMSCRIPTEN)
  return()
endif()

find_package(GTest REQUIRED)

# On tiny frames Mesa's software rasterisers take longer to optimise a shader than to run it.
function(scrim_tiny_frames)
  set_property(TEST ${ARGN} APPEND PROPERTY ENVIRONMENT GALLIVM_PERF=nopt)
endfunction()

# scrim_test(<name> SOURCES <file>... LIBRARIES <target>...): the program <name>_tests, run by CTest as <name>.
function(scrim_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name}_tests ${arg_SOURCES})
  scrim_test_options(${name}_tests)
  target_link_libraries(${name}_tests PRIVATE ${arg_LIBRARIES} GTest::gtest_main)
  target_include_directories(${name}_tests PRIVATE "${PROJECT_SOURCE_DIR}/core" "${PROJECT_SOURCE_DIR}/tests")
  target_compile_definitions(${name}_tests PRIVATE SCRIM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
endfunction()

# scrim_baseline_test(<name> <filter> [<extension to hide too>...]): those of <name>_tests again, on nothing more than
# OpenGL 3.3 and ES 3.0.
function(scrim_baseline_test name filter)
  set(absent ARB_clip_control EXT_clip_control ARB_draw_buffers_blend OES_draw_buffers_indexed EXT_clip_cull_distance
             ${ARGN})
  list(JOIN absent " -GL_" absent)
  add_test(NAME ${name}_baseline COMMAND ${name}_tests --gtest_brief=1 "--gtest_filter=${filter}")
  set_tests_properties(
    ${name}_baseline
    PROPERTIES ENVIRONMENT
               "MESA_GL_VERSION_OVERRIDE=3.3;MESA_GLES_VERSION_OVERRIDE=3.0;MESA_EXTENSION_OVERRIDE=-GL_${absent}")
endfunction()

# scrim_python_test(<name> <script> [<launcher>...]): a unittest script that runs the built programs.
find_program(SCRIM_PYTHON python3 HINTS /usr/bin REQUIRED DOC "A Python with NumPy and Pillow")
function(scrim_python_test name script)
  add_test(NAME ${name} COMMAND ${ARGN} "${SCRIM_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/${script}")
  set_tests_properties(${name} PROPERTIES
                       ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests;SCRIM_BUILD_DIR=${PROJECT_BINARY_DIR}")
endfunction()

add_subdirectory(json)
add_subdirectory(look)
add_subdirectory(silhouette)
add_subdirectory(vulkan)
add_subdirectory(io)
add_subdirectory(model)
add_subdirectory(stage)
add_subdirectory(fuzz)
add_subdirectory(render)
add_subdirectory(post)
add_subdirectory(analysis)
add_subdirectory(capture)
add_subdirectory(examples)
add_subdirectory(cli)
add_subdirectory(document)
add_subdirectory(editing)
add_subdirectory(editor)
add_subdirectory(sample_game)
add_subdirectory(host)
add_subdirectory(hosts)
add_subdirectory(c)
add_subdirectory(packaging)
add_subdirectory(platforms)
add_subdirectory(bench/frame)
add_subdirectory(bench/runtime)
add_subdirectory(bench/start)
