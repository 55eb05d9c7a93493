# The readers, compiled a second time with AddressSanitizer and UndefinedBehaviorSanitizer.
option(SCRIM_FUZZ "Build scrim_fuzzer, which needs Clang" OFF)
find_package(nlohmann_json REQUIRED)

set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
if(SCRIM_FUZZ)
  set(instrumentation ${sanitizers} -fsanitize=fuzzer-no-link -O1 -gline-tables-only)
else()
  # A short run gains less from optimisation than it costs.
  set(instrumentation ${sanitizers} -O0 -g1)
endif()

add_library(fuzz_readers STATIC mutation.cpp readers.cpp ../model/promises.cpp)
scrim_test_options(fuzz_readers)
target_compile_definitions(fuzz_readers PRIVATE SCRIM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_include_directories(fuzz_readers PUBLIC "$<TARGET_PROPERTY:scrim_stage,INTERFACE_INCLUDE_DIRECTORIES>")
if(SCRIM_LIBRARY_tinygltf)
  target_link_libraries(fuzz_readers PUBLIC "${SCRIM_LIBRARY_tinygltf}")  # Before Draco, as in core/model.
endif()
target_link_libraries(fuzz_readers PUBLIC test_models fmt::fmt Threads::Threads)
target_link_options(fuzz_readers PUBLIC ${sanitizers})

foreach(library json look io model stage)
  get_target_property(folder scrim_${library} SOURCE_DIR)
  get_target_property(sources scrim_${library} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  if(library STREQUAL "stage")
    list(FILTER sources INCLUDE REGEX "^stage")
  endif()
  list(TRANSFORM sources PREPEND "${folder}/" REGEX "^[^/]")
  add_library(sanitized_${library} OBJECT ${sources})
  set_target_properties(sanitized_${library} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 EXPORT_COMPILE_COMMANDS OFF)
  target_compile_features(sanitized_${library} PRIVATE cxx_std_20)
  target_compile_options(sanitized_${library} PRIVATE ${instrumentation} -w -UNDEBUG -D_GLIBCXX_ASSERTIONS)
  target_include_directories(sanitized_${library} PRIVATE "$<TARGET_PROPERTY:scrim_${library},INCLUDE_DIRECTORIES>")
  target_compile_definitions(sanitized_${library} PRIVATE "$<TARGET_PROPERTY:scrim_${library},COMPILE_DEFINITIONS>")
  target_sources(fuzz_readers PRIVATE $<TARGET_OBJECTS:sanitized_${library}>)
endforeach()
# For the embedded looks.
add_dependencies(sanitized_look scrim_look)

add_executable(sanitizer_run sanitizer_run.cpp)
scrim_test_options(sanitizer_run)
target_link_libraries(sanitizer_run PRIVATE fuzz_readers)
add_test(NAME sanitizers COMMAND sanitizer_run)

# It links only with SCRIM_FUZZ, but is always a target, so that the linter reads it.
add_executable(scrim_fuzzer EXCLUDE_FROM_ALL fuzzer.cpp)
scrim_compile_options(scrim_fuzzer)
target_link_libraries(scrim_fuzzer PRIVATE fuzz_readers)
target_link_options(scrim_fuzzer PRIVATE -fsanitize=fuzzer)
