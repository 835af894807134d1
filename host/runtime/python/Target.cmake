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
  dagor_module(python_catalog _catalog.abi3 lib/dagor/python/dagor
               "${CMAKE_CURRENT_LIST_DIR}/catalog/main.cpp")
  target_link_libraries(python_catalog PRIVATE host_runtime python_api)
  target_link_options(python_catalog PRIVATE LINKER:--disable-new-dtags,--as-needed)
  set_target_properties(python_catalog PROPERTIES INSTALL_RPATH "$ORIGIN/../../runtime")
endif()
