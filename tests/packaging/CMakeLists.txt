if(SCRIM_INSTALL)
  scrim_python_test(packaging packaging_test.py)
endif()
