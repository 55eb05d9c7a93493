add_library(test_models STATIC gltf_builder.cpp samples.cpp)
scrim_test_options(test_models)
target_include_directories(test_models PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(test_models PRIVATE scrim_dep::draco scrim_dep::meshoptimizer scrim_dep::stb scrim_dep::webp)

scrim_test(model
  SOURCES animation_test.cpp files_test.cpp geometry_test.cpp info_test.cpp lights_test.cpp material_test.cpp
          promises.cpp refusal_test.cpp
  LIBRARIES scrim::model scrim::json test_models)
target_sources(model_tests PRIVATE photo_test.cpp)
set_target_properties(model_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(model_tests PRIVATE SCRIM_PROGRAM="$<TARGET_FILE:scrim>")
add_dependencies(model_tests scrim)
