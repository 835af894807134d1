# With DAGOR_FUZZ, each *_fuzz.cpp is a libFuzzer program, fuzz_<name>. Without it only lint
# compiles them, so that they keep up with the code.

file(GLOB targets CONFIGURE_DEPENDS *_fuzz.cpp)
if(NOT DAGOR_FUZZ)
  add_library(fuzz_sources OBJECT EXCLUDE_FROM_ALL ${targets})
  target_link_libraries(fuzz_sources PRIVATE host_arena dagor_games)
  target_include_directories(fuzz_sources PRIVATE "${PROJECT_SOURCE_DIR}")
  set_target_properties(fuzz_sources PROPERTIES UNITY_BUILD OFF)
  return()
endif()

add_custom_target(fuzzers)
foreach(source IN LISTS targets)
  string(REGEX REPLACE ".*/(.*)_fuzz.cpp" "fuzz_\\1" target "${source}")
  add_executable(${target} "${source}")
  target_link_libraries(${target} PRIVATE host_arena)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_options(${target} PRIVATE -fsanitize=fuzzer)
  # The games that they load report their coverage to them.
  set_target_properties(${target} PROPERTIES ENABLE_EXPORTS ON
                        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  add_dependencies(fuzzers ${target})
endforeach()
add_dependencies(fuzzers game_d10 game_gato game_supergato game_orugas game_caballos game_checkers
                 game_mtg game_connect4 game_othello game_kalah game_gomoku player_minimax)

target_link_libraries(fuzz_decks PRIVATE dagor_games $<TARGET_OBJECTS:game_mtg> pugixml::pugixml
                      utf8proc)
