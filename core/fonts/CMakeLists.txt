scrim_internal_library(fonts face.cpp)
target_link_libraries(scrim_fonts PUBLIC scrim_dep::stb PRIVATE scrim::io)

if(WIN32)
  target_sources(scrim_fonts PRIVATE system_fonts_windows.cpp)
else()
  find_package(Fontconfig REQUIRED)
  target_sources(scrim_fonts PRIVATE system_fonts_posix.cpp)
  target_link_libraries(scrim_fonts PRIVATE Fontconfig::Fontconfig)
endif()

# Debian's places are listed; elsewhere, set CMAKE_PREFIX_PATH or the variable itself.
set(fonts "")
foreach(font Inter-Regular.otf Inter-SemiBold.otf forkawesome-webfont.ttf)
  string(MAKE_C_IDENTIFIER "SCRIM_FONT_${font}" variable)
  find_file(${variable} ${font} REQUIRED NO_CMAKE_FIND_ROOT_PATH PATH_SUFFIXES fonts
            PATHS /usr/share/fonts/opentype/inter /usr/share/fonts/truetype/fork-awesome)
  list(APPEND fonts "${${variable}}")
endforeach()
scrim_embed(scrim_fonts HEADER embedded_fonts.hpp NAMESPACE scrim::fonts::embedded FILES ${fonts})
