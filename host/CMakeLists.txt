if(WIN32)
  set(platform os/windows)
else()
  set(platform os/linux)
endif()

# What the host and its workers share. It links no library that would slow a worker's start.
set(common_sources
  base/text.cpp
  conformance/conformance.cpp
  conformance/guarded_game.cpp
  ${platform}/channel.cpp
  ${platform}/confine.cpp
  ${platform}/crash.cpp
  ${platform}/inside.cpp
  ${platform}/loader.cpp
  ${platform}/system.cpp
  plugin/diagnosis.cpp
  plugin/instance.cpp
  plugin/library.cpp
  plugin/settings.cpp
  worker/protocol.cpp)
if(WIN32)
  list(APPEND common_sources os/windows/launch.cpp)
endif()
add_library(dagor_common STATIC ${common_sources})
target_include_directories(dagor_common PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(dagor_common PUBLIC dagor_sdk PRIVATE Boost::headers ${CMAKE_DL_LIBS})
set_target_properties(dagor_common PROPERTIES POSITION_INDEPENDENT_CODE ON)
dagor_unite(dagor_common)

# The worker's side. It has private names that the host's side has too, so it is a unit by itself.
add_library(dagor_serve STATIC worker/serve.cpp)
target_link_libraries(dagor_serve PUBLIC dagor_common)
set_target_properties(dagor_serve PROPERTIES POSITION_INDEPENDENT_CODE ON)

# All the rest but the programs' own files: a target host_<folder> for each folder.
set(public_libraries dagor_common fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
set(private_libraries Boost::program_options SQLite::SQLite3 tomlplusplus::tomlplusplus
                      sodium ${system_libraries})
add_library(dagor_host STATIC)
target_link_libraries(dagor_host PUBLIC ${public_libraries} PRIVATE ${private_libraries})

# These run once for a command, or wait on something slower. They compile sooner at -O1.
set(cold catalog check cli cli/commands grade intake listing python starter tune web)

dagor_folders(folders)
foreach(folder IN LISTS folders platform ITEMS cli/commands)
  file(GLOB sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS "${folder}/*.cpp")
  list(REMOVE_ITEM sources ${common_sources} worker/serve.cpp)
  list(FILTER sources EXCLUDE REGEX "main\\.cpp$")
  if(NOT sources)
    continue()
  endif()
  string(REPLACE / _ target host_${folder})
  add_library(${target} OBJECT ${sources})
  target_link_libraries(${target} PRIVATE ${public_libraries} ${private_libraries})
  if(folder IN_LIST cold)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
  include("${folder}/Target.cmake" OPTIONAL) # What else this folder's ${target} needs.
  dagor_unite(${target})
  target_sources(dagor_host PRIVATE $<TARGET_OBJECTS:${target}>)
endforeach()

add_executable(dagor-worker worker/main.cpp)
target_link_libraries(dagor-worker PRIVATE dagor_serve)
dagor_place(dagor-worker lib/dagor)
dagor_unite(dagor-worker)

add_executable(dagor-host cli/main.cpp)
target_link_libraries(dagor-host PRIVATE dagor_host)
target_compile_definitions(dagor-host PRIVATE DAGOR_VERSION="${PROJECT_VERSION}")
target_compile_options(dagor-host PRIVATE $<$<CONFIG:Release>:-O1>)
dagor_place(dagor-host bin)
dagor_unite(dagor-host)

if(WIN32)
  # As much stack as a player has on Linux.
  target_link_options(dagor-worker PRIVATE LINKER:--stack,0x2000000)
  target_link_options(dagor-host PRIVATE LINKER:--stack,0x800000)
  return()
endif()

# The tarball keeps libraries there. The older kind of search path also serves loaded plugins.
function(find_carried_libraries target path)
  set_target_properties(${target} PROPERTIES INSTALL_RPATH "$ORIGIN/${path}")
  target_link_options(${target} PRIVATE LINKER:--disable-new-dtags)
endfunction()
find_carried_libraries(dagor-host ../lib/dagor/runtime)
find_carried_libraries(dagor-worker runtime)

if(TARGET python_api)
  dagor_module(python_worker _dagor_worker.abi3 lib/dagor/python python/main.cpp)
  target_link_libraries(python_worker PRIVATE dagor_serve python_api)
  find_carried_libraries(python_worker ../runtime)
endif()

dagor_stage(manual/completion.bash share/bash-completion/completions/dagor-host)
if(NOT CMAKE_CROSSCOMPILING)
  set(page "${PROJECT_BINARY_DIR}/share/man/man1/dagor-host.1")
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/man/man1")
  add_executable(write-manual manual/main.cpp)
  target_link_libraries(write-manual PRIVATE dagor_host)
  target_compile_options(write-manual PRIVATE -O0)
  add_custom_command(OUTPUT "${page}" DEPENDS write-manual manual/frame.1 VERBATIM
    COMMAND write-manual "${CMAKE_CURRENT_SOURCE_DIR}/manual/frame.1" "${page}")
  add_custom_target(manual ALL DEPENDS "${page}")
  add_dependencies(product manual)
  install(FILES "${page}" DESTINATION share/man/man1)
endif()
