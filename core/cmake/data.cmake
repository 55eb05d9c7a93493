# The demo and the presets. A program finds them in share/scrim, beside its own folder or inside it.
foreach(folder assets presets)
  set(link "${PROJECT_BINARY_DIR}/share/scrim/${folder}")
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/scrim")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${link}" SYMBOLIC RESULT failure)
  if(failure)
    # Windows allows links in developer mode only.
    file(COPY "${PROJECT_SOURCE_DIR}/${folder}/" DESTINATION "${link}")
  endif()
endforeach()
