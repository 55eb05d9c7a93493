# The demo, the presets and the docs, where they are when installed: in share, beside the program's folder or inside it.
foreach(place scrim/assets scrim/presets doc/scrim/docs)
  set(link "${PROJECT_BINARY_DIR}/share/${place}")
  cmake_path(GET link FILENAME folder)
  cmake_path(GET link PARENT_PATH parent)
  file(MAKE_DIRECTORY "${parent}")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${link}" SYMBOLIC RESULT failure)
  if(failure)
    # Windows allows links in developer mode only.
    file(COPY "${PROJECT_SOURCE_DIR}/${folder}/" DESTINATION "${link}")
  endif()
endforeach()
