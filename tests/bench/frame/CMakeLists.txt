# `./dev bench frame` builds this.
add_executable(frame_bench EXCLUDE_FROM_ALL main.cpp)
scrim_compile_options(frame_bench)
set_target_properties(frame_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_link_libraries(frame_bench PRIVATE fmt::fmt scrim::headless scrim::render)
