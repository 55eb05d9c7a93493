target_sources(
  scrim_editor
  PRIVATE group_likeness.cpp
          live_rails.cpp
          readability_panel.cpp
          time_graph.cpp
          timeline_panel.cpp
          why_tool.cpp)
target_link_libraries(scrim_editor PUBLIC scrim::analysis)
