# The packages that cpack makes: a .deb and a tarball, or for Windows a zip.

install(FILES README.md CHANGELOG.md DESTINATION share/doc/dagor)
install(DIRECTORY docs DESTINATION share/doc/dagor USE_SOURCE_PERMISSIONS)

# A .deb depends on the system's libraries. An archive carries them, and so their licences too.
file(GLOB boost RELATIVE /usr/share/doc /usr/share/doc/libboost[0-9]*-dev)
foreach(package IN ITEMS ${boost} libfmt-dev libpugixml-dev libseccomp-dev libsodium-dev
                         libsqlite3-dev libtomlplusplus-dev nlohmann-json3-dev libeigen3-dev
                         libuchardet-dev libutf8proc-dev libyaml-dev)
  if(EXISTS /usr/share/doc/${package}/copyright)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION share/doc/dagor/licences
            RENAME ${package}.txt COMPONENT libraries EXCLUDE_FROM_ALL)
  endif()
endforeach()

if(WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR DEB TGZ)
  # Every Linux has the C and C++ libraries. An older copy of ours would break players that were
  # compiled there. libarchive is the system's too, since Debian's needs a later glibc than we do.
  install(CODE [[
    file(GET_RUNTIME_DEPENDENCIES RESOLVED_DEPENDENCIES_VAR libraries
         EXECUTABLES $<TARGET_FILE:dagor-host>
         MODULES $<TARGET_FILE:game_checkers> $<TARGET_FILE:game_mtg>
         PRE_EXCLUDE_REGEXES "^(ld-linux|lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+)\\.)")
    file(INSTALL ${libraries} DESTINATION "${CMAKE_INSTALL_PREFIX}/lib/dagor/runtime"
         FOLLOW_SYMLINK_CHAIN)
  ]] COMPONENT libraries EXCLUDE_FROM_ALL)
endif()

string(TOLOWER "dagor-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
       CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_NAME dagor)
set(CPACK_PACKAGE_CONTACT "The Dagor maintainers")
set(CPACK_PACKAGE_DESCRIPTION
    "A host for games and players that are plugins, with the SDK to write them.")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/PackageContents.cmake")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "python3 (>= 3.10)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, binutils, make, curl")
include(CPack)
