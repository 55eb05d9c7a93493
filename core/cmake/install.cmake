# What `cmake --install` and CPack deliver. The component `runtime` is for games, `editor` for artists.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/scrim")
install(TARGETS scrim_json scrim_look scrim_gl scrim_silhouette_core scrim_silhouette scrim_post EXPORT scrim
        ARCHIVE COMPONENT runtime INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY core/problem/include/ core/look/include/ core/silhouette/include/ core/silhouette_gl/include/
                  core/post/include/
        TYPE INCLUDE COMPONENT runtime)
install(TARGETS scrim_c EXPORT scrim ARCHIVE COMPONENT runtime LIBRARY COMPONENT runtime RUNTIME COMPONENT runtime
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY core/c/include/ TYPE INCLUDE COMPONENT runtime)
if(TARGET scrim::vulkan)
  install(TARGETS scrim_vulkan EXPORT scrim ARCHIVE COMPONENT runtime
          INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  install(DIRECTORY core/silhouette_vulkan/include/ TYPE INCLUDE COMPONENT runtime)
  install(FILES shaders/silhouette/twin.glsl shaders/silhouette/twin.hlsl
          DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/scrim" COMPONENT runtime)
endif()
install(EXPORT scrim NAMESPACE scrim:: FILE scrim-targets.cmake DESTINATION "${package_folder}" COMPONENT runtime)
write_basic_package_version_file(scrim-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES core/cmake/scrim-config.cmake "${PROJECT_BINARY_DIR}/scrim-config-version.cmake"
        DESTINATION "${package_folder}" COMPONENT runtime)

if(SCRIM_BUILD_TOOLS)
  # These folders are fixed, since the program looks for its data in ../share/scrim.
  install(TARGETS scrim DESTINATION bin COMPONENT editor)
  install(DIRECTORY assets presets DESTINATION share/scrim COMPONENT editor PATTERN source EXCLUDE)
  install(DIRECTORY docs DESTINATION share/doc/scrim COMPONENT editor)
  if(TARGET scrim_manual)
    install(DIRECTORY "${manual_folder}" DESTINATION share/doc/scrim COMPONENT editor)
  endif()
  # The program holds code and fonts of others, whose licences ask that their notices go with it.
  foreach(package fonts-fork-awesome fonts-inter libcli11-dev libdraco-dev libfmt-dev libglfw3-dev libglm-dev
                  libimgui-dev libmeshoptimizer-dev libstb-dev libtinygltf-dev libwebp-dev nlohmann-json3-dev)
    file(REAL_PATH /usr/share/doc/${package}/copyright notice)
    install(FILES "${notice}" DESTINATION share/doc/scrim/notices RENAME ${package}.txt COMPONENT editor OPTIONAL)
  endforeach()
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    install(FILES core/cmake/scrim.desktop DESTINATION share/applications COMPONENT editor)
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PACKAGE_VENDOR Scrim)
  set(CPACK_PACKAGE_CONTACT Scrim CACHE STRING "The maintainer that packages name")
  set(CPACK_PACKAGE_DESCRIPTION "An editor in which artists tune a look, and the runtime that draws it in a game.")
  if(WIN32)
    set(CPACK_GENERATOR ZIP)
  else()
    set(CPACK_GENERATOR TGZ DEB)
  endif()
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # These are loaded at run time, so the linker's records do not name them.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, fonts-wqy-microhei | fonts-noto-cjk")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
  include(CPack)
endif()
