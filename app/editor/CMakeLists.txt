add_subdirectory(document)
add_subdirectory(widgets)

scrim_internal_library(
  editor
  gallery/library.cpp
  gallery/thumbnails.cpp
  inspector/look_clipboard.cpp
  panels/line_diff.cpp
  panels/looks_panel.cpp
  shell/commands.cpp
  shell/file_browser.cpp
  shell/folder_listing.cpp
  shell/input.cpp
  shell/messages.cpp
  shell/preferences.cpp
  shell/window.cpp
  viewport/orbit.cpp
  viewport/picture.cpp
  viewport/preview.cpp)
target_link_libraries(
  scrim_editor
  PUBLIC fmt::fmt
         scrim::document
         scrim::gl
         scrim::render
         scrim::widgets)

add_subdirectory(workbench)
