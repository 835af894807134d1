# Finds the libraries that the host, the shipped games and the tests use. One message names all
# that are missing.

find_package(Threads REQUIRED)

if(DAGOR_LIBRARY_SOURCES)
  add_subdirectory(cmake/windows)
  set(system_libraries ws2_32 mswsock ntdll)
  return()
endif()

set(missing "")

# need_package(<what to call it> <package> <arguments of find_package>...)
macro(need_package description package)
  find_package(${package} ${ARGN} QUIET)
  if(NOT ${package}_FOUND)
    string(APPEND missing "\n  ${description}")
  endif()
endmacro()

# need_library(<name>) makes the target <name>, for a library that has no CMake package.
macro(need_library name)
  find_library(${name}_LIBRARY ${name})
  find_path(${name}_INCLUDE_DIR ${name}.h PATH_SUFFIXES ${name})
  if(NOT ${name}_LIBRARY OR NOT ${name}_INCLUDE_DIR)
    string(APPEND missing "\n  lib${name}")
  endif()
  add_library(${name} UNKNOWN IMPORTED)
  set_target_properties(${name} PROPERTIES IMPORTED_LOCATION "${${name}_LIBRARY}"
                        INTERFACE_INCLUDE_DIRECTORIES "${${name}_INCLUDE_DIR}")
endmacro()

need_package("Boost 1.74 or later, with Program_options" Boost 1.74 CONFIG
             COMPONENTS program_options)
need_package("Eigen 3.4 or later" Eigen3 CONFIG)
need_package("fmt 8 or later" fmt 8)
need_package("nlohmann-json 3" nlohmann_json 3)
need_package(pugixml pugixml)
need_package("SQLite 3" SQLite3)
need_package("toml++ 3" tomlplusplus 3)
need_library(sodium)
need_library(uchardet)
need_library(utf8proc)
need_library(yaml)
if(WIN32)
  set(system_libraries ws2_32 mswsock ntdll)
else()
  need_library(archive)
  # glibc has iconv, but where GNU's library is installed too, its header is the one that is found.
  find_library(iconv_LIBRARY iconv)
  need_library(seccomp)
  set(system_libraries seccomp)
endif()

if(DAGOR_TESTS STREQUAL AUTO)
  find_package(Catch2 QUIET)
elseif(DAGOR_TESTS)
  need_package("Catch2 2.13 or later, for the tests" Catch2)
endif()

if(missing)
  message(FATAL_ERROR "Dagor needs these libraries, with their development files:${missing}\n"
                      "Install them and try again. If they are in a folder of your own, "
                      "name it in CMAKE_PREFIX_PATH. docs/staff/installing.md has more.")
endif()

# python_api is Python's stable ABI. What is built with it runs in any python3 from 3.10 on.
if(DAGOR_PYTHON AND NOT WIN32)
  # The first python3 on PATH is often a user's own, which a cluster's other nodes may lack.
  if(NOT Python3_EXECUTABLE AND NOT Python3_ROOT_DIR AND EXISTS /usr/bin/python3)
    set(Python3_EXECUTABLE /usr/bin/python3)
  endif()
  find_package(Python3 3.10 QUIET COMPONENTS Interpreter Development.Module)
  if(Python3_FOUND)
    add_library(python_api INTERFACE)
    target_link_libraries(python_api INTERFACE Python3::Module)
    target_compile_definitions(python_api INTERFACE Py_LIMITED_API=0x030A0000)
  else()
    message(WARNING "Python players are left out: they need Python 3.10 or later, with its "
                    "development files. -DDAGOR_PYTHON=OFF hides this warning.")
  endif()
endif()
