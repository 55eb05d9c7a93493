# `./dev bench start` builds this.
add_executable(start_bench EXCLUDE_FROM_ALL main.cpp)
scrim_compile_options(start_bench)
set_target_properties(start_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_link_libraries(start_bench PRIVATE fmt::fmt scrim::headless scrim::session)
