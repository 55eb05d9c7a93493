# The language level and warnings of everything that Scrim compiles.
function(scrim_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${SCRIM_WARNINGS_AS_ERRORS}>:/WX>)
  else()
    # Designated initialisers leave members to their defaults on purpose.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                                             $<$<BOOL:${SCRIM_WARNINGS_AS_ERRORS}>:-Werror>)
  endif()
  if(EMSCRIPTEN)
    # Emscripten catches no exception unless it is asked to, and a deployed game relies on Scrim catching its own.
    target_compile_options(${target} PUBLIC -fexceptions)
    target_link_options(${target} PUBLIC -fexceptions)
  endif()
endfunction()

# scrim_library(<name> <source>...): the static library scrim::<name>. It includes headers by their path below core/.
function(scrim_library name)
  add_library(scrim_${name} STATIC ${ARGN})
  add_library(scrim::${name} ALIAS scrim_${name})
  scrim_compile_options(scrim_${name})
  set_target_properties(scrim_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_include_directories(scrim_${name} PRIVATE "${scrim_SOURCE_DIR}/core")
endfunction()

# A library that never leaves this project, so that what links it may include its headers too.
function(scrim_internal_library name)
  scrim_library(${name} ${ARGN})
  target_include_directories(scrim_${name} PUBLIC "${scrim_SOURCE_DIR}/core")
endfunction()
