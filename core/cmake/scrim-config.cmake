# find_package(scrim COMPONENTS look silhouette vulkan post c) gives scrim::look and the others. They need no other
# package, though scrim::vulkan includes the game's Vulkan headers.
include("${CMAKE_CURRENT_LIST_DIR}/scrim-targets.cmake")

set(scrim_components look silhouette post c)
if(TARGET scrim::vulkan)
  list(APPEND scrim_components vulkan)
  # The folder of twin.glsl and twin.hlsl.
  get_target_property(scrim_SNIPPET_DIR scrim::vulkan INTERFACE_INCLUDE_DIRECTORIES)
  string(APPEND scrim_SNIPPET_DIR /scrim)
endif()
foreach(scrim_component IN LISTS scrim_components)
  set(scrim_${scrim_component}_FOUND TRUE)
endforeach()
list(JOIN scrim_components ", " scrim_components)
foreach(scrim_component IN LISTS scrim_FIND_COMPONENTS)
  if(scrim_FIND_REQUIRED_${scrim_component} AND NOT scrim_${scrim_component}_FOUND)
    set(scrim_FOUND FALSE)
    set(scrim_NOT_FOUND_MESSAGE "This Scrim has no component \"${scrim_component}\". It has ${scrim_components}.")
  endif()
endforeach()
