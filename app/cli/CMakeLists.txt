add_executable(
  scrim
  audit.cpp
  audit_family.cpp
  audit_report.cpp
  bench.cpp
  check.cpp
  command.cpp
  edit.cpp
  export.cpp
  info.cpp
  inputs.cpp
  main.cpp
  outputs.cpp
  playback.cpp
  progress.cpp
  render.cpp
  schema.cpp
  $<IF:$<PLATFORM_ID:Windows>,console_windows.cpp,console_posix.cpp>)
scrim_compile_options(scrim)
target_include_directories(scrim PRIVATE "${PROJECT_SOURCE_DIR}/app" "${PROJECT_SOURCE_DIR}/core")
target_link_libraries(
  scrim
  PRIVATE fmt::fmt
          scrim::analysis
          scrim::capture
          scrim::editor
          scrim::headless
          scrim::bench
          scrim::io
          scrim::json
          scrim::look
          scrim::model
          scrim::render
          scrim_dep::cli11)

# The argument parser takes long to compile, and nothing is gained by optimising it.
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS SCRIM_VERSION="${PROJECT_VERSION}"
                                                COMPILE_OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
set_source_files_properties(main.cpp console_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
