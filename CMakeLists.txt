cmake_minimum_required(VERSION 3.22)
project(Dagor VERSION 1.1.0 LANGUAGES C CXX
        DESCRIPTION "Plays, ranks and grades game-playing plugins")

# A project that fetches this one gets the SDK alone, and so needs none of the host's libraries.
add_subdirectory(sdk)
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(DAGOR_TESTS AUTO CACHE STRING "Build the tests: ON, OFF, or AUTO for if Catch2 is found")
option(DAGOR_PYTHON "Support Python players, if Python's headers are found" ON)
option(DAGOR_WERROR "Treat warnings as errors" OFF)
option(DAGOR_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(DAGOR_FUZZ "Build the libFuzzer targets, with clang" OFF)
set(DAGOR_LIBRARY_SOURCES "" CACHE PATH "Build the libraries from the sources in this folder")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Libraries)
include(BuildSettings)
include(BuildTree)
include(StageSdk)

add_subdirectory(games)
add_subdirectory(plugins)
add_subdirectory(host)
add_subdirectory(training EXCLUDE_FROM_ALL)
include(Packages)

if(Catch2_FOUND)
  enable_testing()
  add_subdirectory(tests)
elseif(DAGOR_TESTS)
  message(STATUS "Catch2 was not found, so the tests are left out")
endif()
