# The build tree mirrors the installed one, so that the host finds its parts the same way in both:
#
#   bin/dagor-host   include/dagor/   lib/dagor/{games,players}/   share/dagor/
#
# These functions put a part in its place in both. The places are fixed, so that a tree can be moved.

# All that a user runs, without the tests.
add_custom_target(product)

# dagor_stage(<folder or file> <place in the tree>) keeps a copy up to date.
function(dagor_stage source place)
  get_filename_component(source "${source}" ABSOLUTE)
  set(files "${source}")
  if(IS_DIRECTORY "${source}")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${source}/*")
    list(FILTER files EXCLUDE REGEX "/__pycache__/")
  endif()
  foreach(file IN LISTS files)
    string(REPLACE "${source}" "${place}" copy "${file}")
    configure_file("${file}" "${PROJECT_BINARY_DIR}/${copy}" COPYONLY)
    get_filename_component(folder "${copy}" DIRECTORY)
    install(FILES "${PROJECT_BINARY_DIR}/${copy}" DESTINATION "${folder}")
  endforeach()
endfunction()

# dagor_place(<target> <folder in the tree>). What stands under tests/ is no part of the product.
function(dagor_place target folder)
  set_target_properties(${target} PROPERTIES
                        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}"
                        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")
  if(NOT folder MATCHES "^tests")
    add_dependencies(product ${target})
    install(TARGETS ${target} DESTINATION "${folder}")
  endif()
endfunction()

# dagor_module(<target> <file name> <folder in the tree> <source>...) builds a plugin.
function(dagor_module target name folder)
  add_library(${target} MODULE ${ARGN})
  target_link_libraries(${target} PRIVATE dagor_sdk)
  set_target_properties(${target} PROPERTIES PREFIX "" OUTPUT_NAME "${name}")
  dagor_place(${target} "${folder}")
  dagor_unite(${target})
endfunction()

# dagor_folders(<variable>) lists the folders in the current one.
function(dagor_folders variable)
  file(GLOB entries RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS "*")
  list(FILTER entries EXCLUDE REGEX "\\.")
  set(${variable} ${entries} PARENT_SCOPE)
endfunction()

# dagor_unite(<target>) makes a unity build compile all its sources as one. Reading the headers once
# for each folder halves the time of a clean build. `./dev lint` compiles each file by itself.
function(dagor_unite target)
  get_target_property(sources ${target} SOURCES)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP all)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()
