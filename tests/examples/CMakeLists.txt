scrim_test(
  examples
  SOURCES demo_test.cpp examples_test.cpp
  LIBRARIES scrim::analysis scrim::headless)
