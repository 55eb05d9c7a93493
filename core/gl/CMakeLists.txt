find_program(SCRIM_GLAD glad REQUIRED DOC "The glad 2 generator")

set(glad_folder "${PROJECT_BINARY_DIR}/glad")
set(extensions
    GL_ARB_clip_control
    GL_ARB_draw_buffers_blend
    GL_EXT_clip_control
    GL_EXT_clip_cull_distance
    GL_EXT_color_buffer_float
    GL_EXT_texture_filter_anisotropic
    GL_KHR_parallel_shader_compile
    GL_OES_draw_buffers_indexed)
list(JOIN extensions "," extensions)
add_custom_command(
  OUTPUT "${glad_folder}/src/gl.c" "${glad_folder}/include/glad/gl.h"
  COMMAND "${SCRIM_GLAD}" --quiet --reproducible --api gl:core=3.3,gles2=3.0 --merge --extensions "${extensions}"
          --out-path "${glad_folder}" c --mx
  COMMENT "Generating the OpenGL loader"
  VERBATIM)

scrim_library(gl api.cpp host_framebuffer.cpp host_targets.cpp program.cpp state_guard.cpp target.cpp "${glad_folder}/src/gl.c")
target_link_libraries(scrim_gl PUBLIC scrim::look)
set_source_files_properties("${glad_folder}/src/gl.c" PROPERTIES COMPILE_OPTIONS -w)
target_include_directories(scrim_gl SYSTEM PUBLIC "$<BUILD_INTERFACE:${glad_folder}/include>")

# glad's four exported names get a prefix, so that they cannot collide with a host's glad.
foreach(name GLContext GLContextUserPtr GLES2Context GLES2ContextUserPtr)
  target_compile_definitions(scrim_gl PRIVATE gladLoad${name}=scrimGladLoad${name})
endforeach()
