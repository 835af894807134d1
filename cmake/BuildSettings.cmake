# Compiler settings for everything that this project builds.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# CMake would otherwise pad a built program's search path with empty entries. Each of those makes it
# load libraries from the current folder, which may hold submissions.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

# Dagor has no C++ modules, and looking for them would read every source twice.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# With the checkout's path left out of what is built, every checkout can share one cache.
add_compile_options("-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")
find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1
                                  "${CCACHE}")
  set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
endif()

# A fused multiply and add rounds differently, so a seed would give other games on Arm.
add_compile_options(-ffp-contract=off)

add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
# g++ 12 reports overlaps that cannot happen in `"text" + std::string` (GCC bug 105329).
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)
endif()
# GCC 12's library uses a function that it has itself deprecated, and Clang reports that as ours.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # It takes each source of a unity build for a header.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-subobject-linkage>)
endif()
if(DAGOR_WERROR)
  add_compile_options(-Werror)
endif()

if(WIN32)
  add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN)
  add_compile_options(-Wa,-mbig-obj)
  # No file of the product's needs a library that Windows lacks.
  add_link_options(-static)
endif()

# For code whose speed matters less than the wait for it. Under the sanitizers, -O1 is slow too.
set(DAGOR_QUICK_COMPILE $<IF:$<BOOL:${DAGOR_SANITIZE}>,-Og,$<$<NOT:$<CONFIG:Debug>>:-O1>>)

if(DAGOR_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
  # The sanitizers' own code makes g++ see values that are not set, inside the standard library.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  add_compile_definitions(DAGOR_SANITIZE _GLIBCXX_ASSERTIONS)
endif()
if(DAGOR_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(LINKER:-z,nodelete) # libFuzzer goes on reading an unloaded plugin's counters.
endif()
