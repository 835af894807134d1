# The host's layers, from the bottom up. docs/contributors/architecture.md draws them.
#
# A layer is a folder of parts, and a library host_<layer>. A header is included by its part's name,
# as "match/table.hpp". A layer's include path has only itself and the layers below it, so including
# a header from above does not compile.

if(WIN32)
  set(other_platform /os/linux/)
else()
  set(other_platform /os/windows/)
endif()

# What a worker links. It is compiled apart from the rest of its part, so that a worker needs no
# library that would slow its start.
string(JOIN "|" worker_sources base/text conformance/.* worker/protocol
       "os/.*/(channel|confine|crash|inside|launch|loader|system)"
       "plugin/(diagnosis|drawing|instance|library|settings)")

# These run once for a command, or wait on something slower.
set(cold catalog check cli closing commands course grade http ladder listing matchups measure pages
    python serve starter submissions toml tune web)

# add_part(<layer> <folder> <source>...) compiles a part's sources.
function(add_part layer folder)
  get_filename_component(part "${folder}" NAME)
  set(target host_${layer}_${part})
  set(sources ${ARGN})
  list(FILTER sources EXCLUDE REGEX "${other_platform}|/cli/main\\.cpp$")
  add_library(${target} OBJECT ${sources})
  target_link_libraries(${target} PRIVATE host_${layer}_uses)
  if(part IN_LIST cold)
    target_compile_options(${target} PRIVATE ${DAGOR_QUICK_COMPILE})
  endif()
  if(layer MATCHES "support|runtime|play") # Python's modules link these.
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
  dagor_unite(${target})
  list(FILTER sources INCLUDE REGEX "/(${worker_sources})\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP worker)
  include("${folder}/Target.cmake" OPTIONAL) # What else this part's ${target} needs.
  target_sources(host_${layer} PRIVATE $<TARGET_OBJECTS:${target}>)
endfunction()

# add_layer(<layer> <the layer below, and the libraries that this one adds>...)
function(add_layer layer)
  add_library(host_${layer}_uses INTERFACE)
  target_link_libraries(host_${layer}_uses INTERFACE ${ARGN})
  if(NOT layer STREQUAL features) # No feature sees another. Each includes its own headers by name.
    target_include_directories(host_${layer}_uses INTERFACE ${layer})
  endif()
  add_library(host_${layer} STATIC)
  target_link_libraries(host_${layer} PUBLIC host_${layer}_uses)
  target_include_directories(host_${layer} INTERFACE ${layer})

  file(GLOB loose CONFIGURE_DEPENDS "${layer}/*.cpp")
  if(loose)
    add_part(${layer} ${layer} ${loose})
  endif()
  file(GLOB folders CONFIGURE_DEPENDS "${layer}/*")
  foreach(folder IN LISTS folders)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(sources)
      add_part(${layer} "${folder}" ${sources})
    endif()
  endforeach()
endfunction()

add_layer(support dagor_sdk Boost::headers fmt::fmt nlohmann_json::nlohmann_json sodium
          Threads::Threads ${system_libraries} ${CMAKE_DL_LIBS})
add_layer(runtime host_support)
add_layer(play host_runtime SQLite::SQLite3)
add_layer(services host_play tomlplusplus::tomlplusplus utf8proc yaml)
add_layer(features host_services)
add_layer(arena host_features)
add_layer(cli host_arena Boost::program_options)

dagor_stage(../languages share/dagor/languages)

add_executable(dagor-worker runtime/worker/main.cpp)
target_link_libraries(dagor-worker PRIVATE host_runtime)
dagor_place(dagor-worker lib/dagor)

add_executable(dagor-host cli/main.cpp)
target_link_libraries(dagor-host PRIVATE host_cli)
target_compile_definitions(dagor-host PRIVATE DAGOR_VERSION="${PROJECT_VERSION}")
target_compile_options(dagor-host PRIVATE ${DAGOR_QUICK_COMPILE})
dagor_place(dagor-host bin)

if(WIN32)
  # As much stack as a player has on Linux.
  target_link_options(dagor-worker PRIVATE LINKER:--stack,0x2000000)
  target_link_options(dagor-host PRIVATE LINKER:--stack,0x800000)
  return()
endif()

# The tarball keeps libraries there. The older kind of search path also serves loaded plugins.
function(find_carried_libraries target path)
  set_target_properties(${target} PROPERTIES INSTALL_RPATH "$ORIGIN/${path}")
  target_link_options(${target} PRIVATE LINKER:--disable-new-dtags,--as-needed)
endfunction()
find_carried_libraries(dagor-host ../lib/dagor/runtime)
find_carried_libraries(dagor-worker runtime)

if(TARGET python_api)
  dagor_module(python_worker _dagor_worker.abi3 lib/dagor/python runtime/python/main.cpp)
  target_link_libraries(python_worker PRIVATE host_runtime python_api)
  find_carried_libraries(python_worker ../runtime)
endif()

dagor_stage(cli/manual/completion.bash share/bash-completion/completions/dagor-host)
if(NOT CMAKE_CROSSCOMPILING)
  set(page "${PROJECT_BINARY_DIR}/share/man/man1/dagor-host.1")
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/man/man1")
  add_executable(write-manual cli/manual/main.cpp)
  target_link_libraries(write-manual PRIVATE host_cli)
  target_compile_options(write-manual PRIVATE -O0)
  add_custom_command(OUTPUT "${page}" DEPENDS write-manual cli/manual/frame.1 VERBATIM
    COMMAND write-manual "${CMAKE_CURRENT_SOURCE_DIR}/cli/manual/frame.1" "${page}")
  add_custom_target(manual ALL DEPENDS "${page}")
  add_dependencies(product manual)
  install(FILES "${page}" DESTINATION share/man/man1)
endif()
