# Each folder is a game: its sources, its public headers under include/, and perhaps a starter
# player, starter.cpp.in, its RULES.md for a hand-out, and a CMakeLists.txt for whatever else its
# target game_<name> needs.

dagor_folders(games)
foreach(game IN LISTS games)
  file(GLOB sources CONFIGURE_DEPENDS "${game}/*.cpp")
  dagor_module(game_${game} ${game} lib/dagor/games ${sources})
  target_include_directories(game_${game} PRIVATE "${game}/include")

  dagor_stage("${game}/include" include)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${game}/starter.cpp.in")
    dagor_stage("${game}/starter.cpp.in" "share/dagor/starters/games/${game}.cpp.in")
  endif()
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${game}/RULES.md")
    dagor_stage("${game}/RULES.md" "share/dagor/starters/games/${game}.md")
  endif()
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${game}/CMakeLists.txt")
    add_subdirectory(${game})
  endif()
endforeach()
