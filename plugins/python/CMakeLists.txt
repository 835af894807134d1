# The bridge, and the `dagor` package that Python players import. Both go in lib/dagor/python/.

if(NOT TARGET python_api)
  return()
endif()

set(place lib/dagor/python)

dagor_module(python_bridge bridge ${place} bridge.cpp submission.cpp)
target_link_libraries(python_bridge PRIVATE python_api ${CMAKE_DL_LIBS})

dagor_module(python_rules _rules.abi3 ${place}/dagor rules.cpp)
target_link_libraries(python_rules PRIVATE dagor_games python_api)
# Under Python's stable ABI, each cell of a board is read by a call.
target_compile_options(python_rules PRIVATE -fno-plt)

dagor_module(python_native _native.abi3 ${place}/dagor
             native/rules_type.cpp native/rows.cpp native/search.cpp)
target_link_libraries(python_native PRIVATE dagor_games python_api)
target_include_directories(python_native PRIVATE .)

dagor_stage(dagor_outline.py ${place}/dagor_outline.py)
dagor_stage(dagor_worker.py ${place}/dagor_worker.py)

# A worker can write no file, so without this each one would compile the package again. The compiled
# files are tied to their sources by hash, since packing and copying change a file's date.
dagor_stage(dagor ${place}/dagor)
file(GLOB_RECURSE modules CONFIGURE_DEPENDS "dagor/*.py")
add_custom_command(OUTPUT compiled DEPENDS ${modules} VERBATIM
  COMMAND Python3::Interpreter -I -m compileall -q -f --invalidation-mode checked-hash
          "${PROJECT_BINARY_DIR}/${place}/dagor"
  COMMAND "${CMAKE_COMMAND}" -E touch compiled
  COMMENT "Compiling the dagor package")
add_custom_target(python ALL DEPENDS compiled)
add_dependencies(python python_bridge python_rules python_native python_catalog)
add_dependencies(product python)
install(DIRECTORY "${PROJECT_BINARY_DIR}/${place}/dagor" DESTINATION ${place}
        FILES_MATCHING PATTERN "*.pyc")

file(GLOB parts CONFIGURE_DEPENDS "*/CMakeLists.txt")
foreach(part IN LISTS parts)
  get_filename_component(folder "${part}" DIRECTORY)
  add_subdirectory("${folder}")
endforeach()
