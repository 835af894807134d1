set(web "${CMAKE_CURRENT_LIST_DIR}")
set(assets "${CMAKE_CURRENT_BINARY_DIR}/web_assets.cpp")

file(GLOB pages CONFIGURE_DEPENDS "${web}/assets/*.js" "${web}/assets/*.css")
add_custom_command(OUTPUT "${assets}" DEPENDS "${web}/Embed.cmake" ${pages} VERBATIM
  COMMAND "${CMAKE_COMMAND}" -P "${web}/Embed.cmake" "${assets}" ${pages})
target_sources(${target} PRIVATE "${assets}")

# The pages change often, so they are a unit by themselves.
set_source_files_properties("${assets}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
