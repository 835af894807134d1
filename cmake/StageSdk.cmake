# Puts the SDK in the build tree, with the files by which CMake and pkg-config find it.

dagor_stage(sdk/include include)
dagor_stage(sdk/starters share/dagor/starters)
dagor_stage(sdk/gdb share/dagor/gdb)
dagor_stage(sdk/cmake share/cmake/Dagor)

include(CMakePackageConfigHelpers)
write_basic_package_version_file("${PROJECT_BINARY_DIR}/generated/DagorConfigVersion.cmake"
                                 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
dagor_stage("${PROJECT_BINARY_DIR}/generated/DagorConfigVersion.cmake"
            share/cmake/Dagor/DagorConfigVersion.cmake)

if(WIN32)
  set(plugin_link_flags -static)
else()
  string(JOIN " " plugin_link_flags -static-libstdc++ -static-libgcc -Wl,--gc-sections
         "-Wl,--version-script=\${prefix}/share/cmake/Dagor/plugin.map")
endif()
configure_file(sdk/dagor.pc.in generated/dagor.pc @ONLY)
dagor_stage("${PROJECT_BINARY_DIR}/generated/dagor.pc" share/pkgconfig/dagor.pc)
