# `./dev bench runtime` builds these.
find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
set(host "${PROJECT_SOURCE_DIR}/tests/host")
add_library(bench_engine OBJECT EXCLUDE_FROM_ALL "${host}/context_egl.cpp" "${host}/engine.cpp")
target_include_directories(bench_engine PUBLIC "${host}")
target_link_libraries(bench_engine PUBLIC OpenGL::OpenGL OpenGL::EGL)
scrim_compile_options(bench_engine)

function(scrim_stripped_program name)
  add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
  scrim_compile_options(${name})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  target_link_libraries(${name} PRIVATE bench_engine -s)
endfunction()

scrim_stripped_program(host_without_scrim "${host}/main.cpp" play_without_scrim.cpp)
scrim_stripped_program(host_with_scrim "${host}/main.cpp" "${host}/play.cpp")
target_link_libraries(host_with_scrim PRIVATE scrim::silhouette)
scrim_stripped_program(host_with_all_of_scrim "${host}/main.cpp" "${host}/play.cpp")
set(runtime scrim::silhouette scrim::silhouette_core scrim::gl scrim::look scrim::json)
target_link_libraries(host_with_all_of_scrim PRIVATE -Wl,--whole-archive ${runtime} -Wl,--no-whole-archive)
scrim_stripped_program(host_with_post_too "${host}/main.cpp" "${host}/play.cpp")
target_link_libraries(host_with_post_too PRIVATE -Wl,--whole-archive scrim::post ${runtime} -Wl,--no-whole-archive)
scrim_stripped_program(host_with_vulkan "${host}/main.cpp" play_without_scrim.cpp)
target_link_libraries(host_with_vulkan PRIVATE -Wl,--whole-archive scrim::vulkan scrim::silhouette_core scrim::look
                                               scrim::json -Wl,--no-whole-archive)

scrim_stripped_program(runtime_bench counters.cpp main.cpp ../../support/allocations.cpp)
target_include_directories(runtime_bench PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(runtime_bench PRIVATE scrim::silhouette)
set_source_files_properties(../../support/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(runtime_bench host_without_scrim host_with_scrim host_with_all_of_scrim host_with_post_too
                 host_with_vulkan)
