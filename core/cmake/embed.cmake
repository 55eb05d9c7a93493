# scrim_embed(<target> HEADER <name.hpp> NAMESPACE <namespace> FILES <file>...)
#
# Compiles files into the target. The header declares a std::string_view for each, named after the file in camel
# case: "blur_row.frag.glsl" is blurRowFrag. Each is followed by a NUL that the view leaves out.

if(CMAKE_SCRIPT_MODE_FILE)
  if(download AND input MATCHES "[.]glsl$")
    # A browser's visitor need not fetch comments. Lines keep their numbers.
    file(READ "${input}" text)
    string(REGEX REPLACE " *//[^\n]*" "" text "${text}")
    string(REGEX REPLACE "\n +" "\n" text "${text}")
    string(HEX "${text}" bytes)
  else()
    file(READ "${input}" bytes HEX)
  endif()
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  file(WRITE "${output}"
       "#include <string_view>\nnamespace ${namespace} {\n"
       "static const unsigned char ${name}Bytes[] = {${bytes}0};\nextern const std::string_view ${name};\n"
       "const std::string_view ${name}{reinterpret_cast<const char*>(${name}Bytes), sizeof ${name}Bytes - 1};\n}\n")
  return()
endif()

function(_scrim_embedded_name file result)
  get_filename_component(stem "${file}" NAME_WLE)
  string(TOLOWER "${stem}" stem)
  string(REGEX MATCHALL "[a-z0-9]+" words "${stem}")
  list(POP_FRONT words name)
  foreach(word IN LISTS words)
    string(SUBSTRING "${word}" 0 1 initial)
    string(SUBSTRING "${word}" 1 -1 rest)
    string(TOUPPER "${initial}" initial)
    string(APPEND name "${initial}${rest}")
  endforeach()
  set(${result} "${name}" PARENT_SCOPE)
endfunction()

function(scrim_embed target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER;NAMESPACE" FILES)
  set(folder "${PROJECT_BINARY_DIR}/embedded/${target}")
  get_filename_component(group "${arg_HEADER}" NAME_WE)
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
  set(declarations "")
  set(includes "")
  set(pieces "")
  foreach(file IN LISTS arg_FILES)
    get_filename_component(file "${file}" ABSOLUTE)
    _scrim_embedded_name("${file}" name)
    set(piece "${folder}/${group}.${name}.inc")
    add_custom_command(
      OUTPUT "${piece}"
      COMMAND "${CMAKE_COMMAND}" "-Dinput=${file}" "-Doutput=${piece}" "-Dnamespace=${arg_NAMESPACE}" "-Dname=${name}"
              "-Ddownload=${EMSCRIPTEN}" -P "${script}"
      DEPENDS "${file}" "${script}"
      COMMENT "Embedding ${name}"
      VERBATIM)
    list(APPEND pieces "${piece}")
    string(APPEND declarations "extern const std::string_view ${name};\n")
    string(APPEND includes "#include \"${group}.${name}.inc\"\n")
  endforeach()
  file(CONFIGURE OUTPUT "${folder}/${arg_HEADER}"
       CONTENT "#pragma once\n#include <string_view>\nnamespace ${arg_NAMESPACE} {\n${declarations}}\n")
  file(CONFIGURE OUTPUT "${folder}/${group}.cpp" CONTENT "${includes}")
  set_source_files_properties("${folder}/${group}.cpp" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE "${folder}/${group}.cpp" ${pieces})
  target_include_directories(${target} PRIVATE "${folder}")
endfunction()

# scrim_spirv(<result> <name> <source> [SMALL] [OPTIONS <glslang option>...] [DEPENDS <file>...])
#
# Compiles a shader for Vulkan 1.1 with SCRIM_GLSLANG, and sets <result> to the file <name>.spv, for scrim_embed().
# SMALL takes a sixth off its size with SCRIM_SPIRV_OPT. That tool's own -Os inlines every call, and so makes it larger.
function(scrim_spirv result name source)
  cmake_parse_arguments(PARSE_ARGV 3 arg SMALL "" "OPTIONS;DEPENDS")
  set(file "${CMAKE_CURRENT_BINARY_DIR}/${name}.spv")
  get_filename_component(source "${source}" ABSOLUTE)
  set(shrink "")
  if(arg_SMALL)
    set(shrink COMMAND "${SCRIM_SPIRV_OPT}" --convert-local-access-chains --ssa-rewrite --eliminate-local-single-store
               --simplify-instructions --redundancy-elimination --if-conversion --eliminate-dead-code-aggressive
               --merge-blocks "${file}" -o "${file}")
  endif()
  add_custom_command(
    OUTPUT "${file}"
    COMMAND "${SCRIM_GLSLANG}" --quiet -g0 --target-env vulkan1.1 ${arg_OPTIONS} -o "${file}" "${source}"
    ${shrink}
    DEPENDS "${source}" ${arg_DEPENDS}
    COMMENT "Compiling ${name} to SPIR-V"
    VERBATIM)
  set(${result} "${file}" PARENT_SCOPE)
endfunction()
