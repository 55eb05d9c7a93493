# One small game, built with each way of loading OpenGL. platforms/ runs these.
function(scrim_host name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "CONTEXT;DEFINE" LIBRARIES)
  add_executable(${name} engine.cpp main.cpp play.cpp ${arg_CONTEXT})
  scrim_test_options(${name})
  target_compile_definitions(${name} PRIVATE ${arg_DEFINE})
  target_link_libraries(${name} PRIVATE scrim::silhouette ${arg_LIBRARIES})
endfunction()

if(EMSCRIPTEN)
  scrim_host(web_host CONTEXT context_web.cpp)
  target_link_options(web_host PRIVATE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sMODULARIZE -sINVOKE_RUN=0
                      -sEXPORT_NAME=createHost -sEXPORTED_RUNTIME_METHODS=FS,callMain)
  configure_file(host.html "${PROJECT_BINARY_DIR}/tests/host.html" COPYONLY)
else()
  find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
  find_package(GLEW REQUIRED)
  scrim_host(glew_host CONTEXT context_egl.cpp DEFINE HOST_USES_GLEW LIBRARIES GLEW::GLEW OpenGL::OpenGL OpenGL::EGL)
  scrim_host(glad_host CONTEXT context_egl.cpp DEFINE HOST_USES_GLAD LIBRARIES sample_glad OpenGL::EGL)
  # packaging/ builds and runs this one. The linter needs a target here too.
  add_library(post_host OBJECT EXCLUDE_FROM_ALL play_post.cpp)
  scrim_compile_options(post_host)
  target_link_libraries(post_host PRIVATE scrim::post)
endif()
