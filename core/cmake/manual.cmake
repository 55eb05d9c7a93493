# The docs as web pages, which the editor's Help opens: few desktops show Markdown with its pictures.

if(CMAKE_SCRIPT_MODE_FILE)
  execute_process(COMMAND "${cmark}" --extension table "${input}" OUTPUT_VARIABLE page ENCODING UTF-8
                  COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX REPLACE "href=\"([a-z-]+)[.]md" "href=\"\\1.html" page "${page}")
  string(REPLACE "src=\"images/" "src=\"../docs/images/" page "${page}")
  string(REGEX REPLACE "href=\"[.][.]/(assets|presets)" "href=\"./../../../scrim/\\1" page "${page}")
  # The sources are not installed.
  string(REGEX REPLACE "<a href=\"[.][.]/[^\"]*\">" "<a>" page "${page}")
  # Links name a heading as GitHub does.
  string(REGEX MATCHALL "<h[2-4]>[^\n;]+</h[2-4]>" headings "${page}")
  foreach(heading IN LISTS headings)
    string(TOLOWER "${heading}" anchor)
    string(REGEX REPLACE "<[^>]+>|[^a-z0-9 _-]" "" anchor "${anchor}")
    string(REPLACE " " "-" anchor "${anchor}")
    string(REPLACE "${heading}" "<a id=\"${anchor}\"></a>${heading}" page "${page}")
  endforeach()
  string(REGEX MATCH "<h1>([^\n]*)</h1>" unused "${page}")
  file(WRITE "${output}" "<!doctype html>
<html lang=\"en\"><meta charset=\"utf-8\"><title>Scrim: ${CMAKE_MATCH_1}</title>
<style>
:root { color-scheme: light dark }
body { font: 16px/1.55 Inter, system-ui, sans-serif; max-width: 58rem; margin: 2rem auto; padding: 0 1rem }
img { max-width: 100%; border-radius: 6px }
pre { overflow-x: auto; padding: 0.8rem; background: #8882; border-radius: 6px }
table { border-collapse: collapse; margin: 1rem 0 }
th, td { border: 1px solid #8884; padding: 0.3rem 0.7rem; text-align: left; vertical-align: top }
</style>
${page}")
  return()
endif()

find_program(SCRIM_CMARK cmark-gfm DOC "Makes the guide a web page. Without it, Help opens the Markdown.")
if(NOT SCRIM_CMARK)
  return()
endif()
set(manual_folder "${PROJECT_BINARY_DIR}/share/doc/scrim/html")
file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md")
set(pages "")
foreach(source IN LISTS sources)
  get_filename_component(name "${source}" NAME_WE)
  add_custom_command(
    OUTPUT "${manual_folder}/${name}.html"
    COMMAND "${CMAKE_COMMAND}" "-Dcmark=${SCRIM_CMARK}" "-Dinput=${source}" "-Doutput=${manual_folder}/${name}.html" -P
            "${CMAKE_CURRENT_LIST_FILE}"
    DEPENDS "${source}" "${CMAKE_CURRENT_LIST_FILE}"
    COMMENT "Making ${name}.html"
    VERBATIM)
  list(APPEND pages "${manual_folder}/${name}.html")
endforeach()
add_custom_target(scrim_manual DEPENDS ${pages})
