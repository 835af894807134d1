# The worker's side has private names that the host's side has too.
set_source_files_properties("${CMAKE_CURRENT_LIST_DIR}/serve.cpp" PROPERTIES UNITY_GROUP serve)
