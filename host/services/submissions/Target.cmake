if(WIN32)
  return()
endif()

add_executable(dagor-archiver "${CMAKE_CURRENT_LIST_DIR}/archiver/main.cpp")
target_link_libraries(dagor-archiver PRIVATE dagor_sdk archive)
if(iconv_LIBRARY)
  target_link_libraries(dagor-archiver PRIVATE "${iconv_LIBRARY}")
endif()
target_include_directories(dagor-archiver PRIVATE services)
target_compile_options(dagor-archiver PRIVATE -O1 -fno-sanitize=all) # They cannot run confined.
target_link_options(dagor-archiver PRIVATE -fno-sanitize=all)
dagor_place(dagor-archiver lib/dagor)

# Confined, it may read only the system's libraries, and these.
get_filename_component(libraries "${archive_LIBRARY}" DIRECTORY)
target_compile_definitions(${target} PRIVATE DAGOR_ARCHIVE_FOLDER="${libraries}")
