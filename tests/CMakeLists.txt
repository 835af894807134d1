# Each folder that holds *_test.cpp files is one test program, test-<folder>. The programs stand in
# the build tree's tests/ folder, and so find the plugins as the host does.

include(Catch)

# Catch2's macros use __COUNTER__, which Clang 22 calls an extension.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
  add_compile_options(-Wno-c2y-extensions)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC host_cli dagor_games Catch2::Catch2)
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}")
set(skip_status 4) # Catch2 3 sets this one for CTest, whatever we ask for.
target_compile_definitions(test_support PRIVATE DAGOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           DAGOR_SKIP_STATUS=${skip_status})
dagor_unite(test_support)
# Catch2's own code takes a third of the time to compile without optimization.
set_source_files_properties(support/main.cpp PROPERTIES COMPILE_OPTIONS -O0)

# Plugins that misbehave, or show what they were given. Each file is one, with symbols.
file(GLOB fixtures CONFIGURE_DEPENDS fixtures/*.cpp fixtures/*.c)
foreach(source IN LISTS fixtures)
  get_filename_component(name "${source}" NAME_WE)
  dagor_module(fixture_${name} ${name} tests/fixtures "${source}")
  target_link_libraries(fixture_${name} PRIVATE dagor_games)
  # The sanitizers would catch a fixture's misdeed before the host could.
  target_compile_options(fixture_${name} PRIVATE -O1 -gdwarf-4 -g1 -fno-sanitize=all)
endforeach()

set(wanted "~[.]")
if(DAGOR_SANITIZE)
  string(APPEND wanted "~[slow]")
endif()

file(GLOB_RECURSE folders CONFIGURE_DEPENDS *_test.cpp)
list(TRANSFORM folders REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
  get_filename_component(area "${folder}" NAME)
  file(GLOB sources "${folder}/*_test.cpp")
  add_executable(test-${area} ${sources})
  target_link_libraries(test-${area} PRIVATE test_support)
  target_compile_options(test-${area} PRIVATE ${DAGOR_QUICK_COMPILE})
  dagor_unite(test-${area})
  catch_discover_tests(test-${area} TEST_PREFIX "${area}: " TEST_SPEC "${wanted}"
                       PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE ${skip_status})
endforeach()
target_link_libraries(test-training PRIVATE training)
target_compile_definitions(test-training PRIVATE TRAIN_CHECKERS="$<TARGET_FILE:train-checkers>")
add_dependencies(test-training train-checkers)

# CTest lists the skipped tests, but not why they were.
file(WRITE "${PROJECT_BINARY_DIR}/CTestCustom.cmake" "set(CTEST_CUSTOM_POST_TEST [[sh -c \"\
sed -n '/^Skipped /p' Testing/Temporary/LastTest.log*\"]])\n")

add_subdirectory(fuzz)

add_executable(empty-program EXCLUDE_FROM_ALL bench/programs/empty.cpp)
file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(dagor-bench EXCLUDE_FROM_ALL ${bench_sources})
target_link_libraries(dagor-bench PRIVATE test_support)
dagor_unite(dagor-bench)
add_dependencies(dagor-bench product empty-program fixture_pig fixture_hold_at_20)
