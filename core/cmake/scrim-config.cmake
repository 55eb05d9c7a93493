# find_package(scrim COMPONENTS look silhouette post) gives scrim::look and the others. They need no other package.
include("${CMAKE_CURRENT_LIST_DIR}/scrim-targets.cmake")

set(scrim_look_FOUND TRUE)
set(scrim_silhouette_FOUND TRUE)
set(scrim_post_FOUND TRUE)
set(scrim_c_FOUND TRUE)
foreach(scrim_component IN LISTS scrim_FIND_COMPONENTS)
  if(scrim_FIND_REQUIRED_${scrim_component} AND NOT scrim_${scrim_component}_FOUND)
    set(scrim_FOUND FALSE)
    set(scrim_NOT_FOUND_MESSAGE "Scrim has no component \"${scrim_component}\". It has look, silhouette, post and c.")
  endif()
endforeach()
