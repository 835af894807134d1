# The dagor package with no native part, for students' own computers: a wheel, and the same as one
# file. Both go in share/dagor/python/.

set(place share/dagor/python)
set(folder "${PROJECT_BINARY_DIR}/${place}")
set(package "${CMAKE_CURRENT_SOURCE_DIR}/../dagor")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${package}/*.py" "*.py")

set(products "${folder}/dagor.py")
execute_process(COMMAND "${Python3_EXECUTABLE}" -I -c "import wheel"
                RESULT_VARIABLE lacks_wheel ERROR_QUIET)
if(lacks_wheel)
  message(WARNING "The wheel for students is left out: it needs the Python package `wheel` "
                  "(on Debian, python3-wheel). The single dagor.py is still made.")
else()
  list(APPEND products "${folder}/dagor-${PROJECT_VERSION}-py3-none-any.whl")
endif()

add_custom_command(OUTPUT ${products} DEPENDS ${sources} VERBATIM
  COMMAND Python3::Interpreter -I -B "${CMAKE_CURRENT_SOURCE_DIR}/pack.py" "${package}"
          ${PROJECT_VERSION} ${products}
  COMMENT "Packing the dagor package for students")
add_custom_target(python_for_students ALL DEPENDS ${products})
add_dependencies(product python_for_students)
install(FILES ${products} DESTINATION ${place})
