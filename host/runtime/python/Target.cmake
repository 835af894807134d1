if(NOT Python3_EXECUTABLE)
  set(Python3_EXECUTABLE python3)
endif()
target_compile_definitions(${target} PRIVATE DAGOR_PYTHON_PROGRAM="${Python3_EXECUTABLE}")

if(DAGOR_SANITIZE)
  execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=libasan.so
                  OUTPUT_VARIABLE asan OUTPUT_STRIP_TRAILING_WHITESPACE)
  target_compile_definitions(${target} PRIVATE DAGOR_SANITIZER_LIBRARIES="${asan}:libstdc++.so.6")
endif()
