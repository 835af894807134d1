# The libraries, built from the sources that get_sources.sh gathers, under their usual names.

set(from "${DAGOR_LIBRARY_SOURCES}")
set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_C_FLAGS_RELEASE "-O1 -w")
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -w")

# library(<usual name> <folder of headers> [<source>...]) makes the target `made`.
macro(library name headers)
  string(MAKE_C_IDENTIFIER "library_${name}" made)
  if(${ARGC} GREATER 2)
    add_library(${made} STATIC ${ARGN})
    target_include_directories(${made} PRIVATE "${headers}")
  else()
    add_library(${made} INTERFACE)
  endif()
  target_include_directories(${made} SYSTEM INTERFACE "${headers}")
  add_library(${name} ALIAS ${made})
endmacro()

library(Boost::headers "${from}/include")
library(Eigen3::Eigen "${from}/include")
library(nlohmann_json::nlohmann_json "${from}/include")
library(tomlplusplus::tomlplusplus "${from}/include")
library(fmt::fmt "${from}/fmtlib/include" "${from}/fmtlib/src/format.cc")
library(pugixml::pugixml "${from}/pugixml/src" "${from}/pugixml/src/pugixml.cpp")
library(SQLite::SQLite3 "${from}/sqlite3" "${from}/sqlite3/sqlite3.c")

library(utf8proc "${from}/utf8proc" "${from}/utf8proc/utf8proc.c")
target_compile_definitions(${made} PUBLIC UTF8PROC_STATIC)
file(GLOB sources "${from}/uchardet/src/*.cpp" "${from}/uchardet/src/LangModels/*.cpp")
library(uchardet "${from}/uchardet/src" ${sources})

file(GLOB sources "${from}/libyaml/src/*.c")
library(yaml "${from}/libyaml/include" ${sources})
target_compile_definitions(${made} PUBLIC YAML_DECLARE_STATIC PRIVATE YAML_VERSION_STRING=""
                           YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=0 YAML_VERSION_PATCH=0)

file(GLOB sources "${from}/boost/libs/program_options/src/*.cpp")
list(FILTER sources EXCLUDE REGEX "(split|variables_map|winmain)\\.cpp$") # The host needs none.
library(Boost::program_options "${from}/include" ${sources})

set(root "${from}/libsodium/src/libsodium")
file(GLOB_RECURSE sources "${root}/*.c")
configure_file("${from}/libsodium/builds/msvc/version.h" sodium/version.h COPYONLY)
library(sodium "${root}/include" ${sources})
target_include_directories(${made} SYSTEM PUBLIC "${CMAKE_CURRENT_BINARY_DIR}" "${root}/include/sodium"
                           PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/sodium")
target_compile_definitions(${made} PUBLIC SODIUM_STATIC PRIVATE CONFIGURED NATIVE_LITTLE_ENDIAN)
