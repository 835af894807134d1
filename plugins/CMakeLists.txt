# Each folder is a player, built against the SDK and the games' public headers alone.

# But this one is the bridge that runs players written in Python.
add_subdirectory(python)

dagor_folders(players)
list(REMOVE_ITEM players python)
foreach(player IN LISTS players)
  file(GLOB sources CONFIGURE_DEPENDS "${player}/*.cpp")
  dagor_module(player_${player} ${player} lib/dagor/players ${sources})
  target_link_libraries(player_${player} PRIVATE dagor_games)
  dagor_stage(${player} share/dagor/players/${player}) # `grade` compares submissions with these.
endforeach()
