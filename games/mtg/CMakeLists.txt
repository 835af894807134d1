# The cards and decks under data/ are compiled in, as string literals, so the plugin is one file.

function(mtg_literal variable path)
  file(READ "${path}" text)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  set(${variable} "R\"data(${text})data\"" PARENT_SCOPE)
endfunction()

mtg_literal(cards "${CMAKE_CURRENT_SOURCE_DIR}/data/cards.tsv")
set(decks "")
file(GLOB deck_files CONFIGURE_DEPENDS data/decks/*.txt)
foreach(path IN LISTS deck_files)
  get_filename_component(name "${path}" NAME_WE)
  mtg_literal(list "${path}")
  string(APPEND decks "    BundledDeck{\"${name}\", ${list}},\n")
endforeach()
configure_file(bundled.hpp.in generated/bundled.hpp @ONLY)

target_include_directories(game_mtg PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated" "${PROJECT_SOURCE_DIR}")
target_link_libraries(game_mtg PRIVATE pugixml::pugixml utf8proc)

# The game's policy for playouts is the player `expert`. Its code stays out of the public headers,
# so that `grade` can tell when a submission has copied it.
set(expert "${PROJECT_SOURCE_DIR}/plugins/expert")
target_sources(game_mtg PRIVATE "${expert}/appraisal.cpp" "${expert}/expert.cpp"
                                "${expert}/skirmish.cpp")

# A state is copied for every view. Tuned for no processor in particular, g++ does that with
# `rep movsq`, which took 30% of a random game; under this tuning it calls memcpy, which chooses its
# instructions at run time. The plugin still runs on any x86-64.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_options(game_mtg PRIVATE -mtune=znver2)
endif()
