if(WIN32)
  return()
endif()

add_executable(dagor-unpack "${CMAKE_CURRENT_LIST_DIR}/unpack/main.cpp")
target_link_libraries(dagor-unpack PRIVATE dagor_sdk archive)
target_include_directories(dagor-unpack PRIVATE services)
target_compile_options(dagor-unpack PRIVATE -O1 -fno-sanitize=all) # They cannot run confined.
target_link_options(dagor-unpack PRIVATE -fno-sanitize=all)
dagor_place(dagor-unpack lib/dagor)

# Confined, it may read only the system's libraries, and these.
get_filename_component(libraries "${archive_LIBRARY}" DIRECTORY)
target_compile_definitions(${target} PRIVATE DAGOR_ARCHIVE_FOLDER="${libraries}")
