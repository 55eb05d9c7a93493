add_executable(peers_scrim binding_web.cpp)
scrim_compile_options(peers_scrim)
target_link_libraries(peers_scrim PRIVATE scrim::silhouette)
set_target_properties(peers_scrim PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/peers")
target_link_options(peers_scrim PRIVATE --no-entry -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sMODULARIZE
                    -sEXPORT_NAME=createScrim -sEXPORTED_RUNTIME_METHODS=GL,UTF8ToString)
foreach(file contenders.js index.html measure.js package.json profile.js scene.js scrim_pass.js)
  configure_file(${file} "${PROJECT_BINARY_DIR}/peers/${file}" COPYONLY)
endforeach()
