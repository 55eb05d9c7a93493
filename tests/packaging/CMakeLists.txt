if(SCRIM_INSTALL)
  scrim_python_test(packaging packaging_test.py)
endif()

# For the linter. The test builds it outside.
add_executable(vulkan_game EXCLUDE_FROM_ALL game/vulkan_game.cpp)
scrim_test_options(vulkan_game)
target_link_libraries(vulkan_game PRIVATE scrim::vulkan)
