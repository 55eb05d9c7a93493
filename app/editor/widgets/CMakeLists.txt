scrim_internal_library(widgets buttons.cpp containers.cpp fields.cpp probe.cpp text.cpp theme.cpp)
target_include_directories(scrim_widgets PUBLIC "${scrim_SOURCE_DIR}/app")
target_link_libraries(scrim_widgets PUBLIC scrim_dep::imgui scrim::look PRIVATE fmt::fmt scrim::json)

# Debian's places are listed; elsewhere, set CMAKE_PREFIX_PATH or the variable itself.
set(fonts "")
foreach(font Inter-Regular.otf Inter-SemiBold.otf forkawesome-webfont.ttf)
  string(MAKE_C_IDENTIFIER "SCRIM_FONT_${font}" variable)
  find_file(${variable} ${font} REQUIRED NO_CMAKE_FIND_ROOT_PATH PATH_SUFFIXES fonts
            PATHS /usr/share/fonts/opentype/inter /usr/share/fonts/truetype/fork-awesome)
  list(APPEND fonts "${${variable}}")
endforeach()
scrim_embed(scrim_widgets HEADER editor_fonts.hpp NAMESPACE scrim::editor::fonts FILES ${fonts})
