if(NOT Python3_EXECUTABLE)
  set(Python3_EXECUTABLE python3)
endif()
target_compile_definitions(${target} PRIVATE DAGOR_PYTHON_PROGRAM="${Python3_EXECUTABLE}")

if(DAGOR_SANITIZE)
  execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=libasan.so
                  OUTPUT_VARIABLE asan OUTPUT_STRIP_TRAILING_WHITESPACE)
  target_compile_definitions(${target} PRIVATE DAGOR_SANITIZER_LIBRARIES="${asan}:libstdc++.so.6")
endif()

if(TARGET python_api)
  set(program_path _ZN5dagor4host2os12program_pathB5cxx11Ev) # catalog/main.cpp stands in for it.
  dagor_module(python_catalog _catalog.abi3 lib/dagor/python/dagor
               "${CMAKE_CURRENT_LIST_DIR}/catalog/main.cpp")
  target_link_libraries(python_catalog PRIVATE host_runtime python_api)
  target_compile_definitions(python_catalog PRIVATE DAGOR_PROGRAM_PATH_SYMBOL="${program_path}")
  target_link_options(python_catalog PRIVATE
                      LINKER:--wrap=${program_path},--disable-new-dtags,--as-needed)
  set_target_properties(python_catalog PROPERTIES INSTALL_RPATH "$ORIGIN/../../runtime")
endif()
