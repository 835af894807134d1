# The native parts of dagor.learn. A player loads only _arrays, which needs nothing but the SDK.

dagor_module(python_learn_arrays _arrays.abi3 ${place}/dagor/learn arrays_module.cpp)
target_link_libraries(python_learn_arrays PRIVATE python_api)
target_include_directories(python_learn_arrays PRIVATE ..)

# _games has the host's own referee and reader of records.
dagor_module(python_learn_games _games.abi3 ${place}/dagor/learn
             batch.cpp games_module.cpp opponent.cpp records.cpp)
target_link_libraries(python_learn_games PRIVATE host_play python_api)
target_include_directories(python_learn_games PRIVATE ..)
target_link_options(python_learn_games PRIVATE LINKER:--disable-new-dtags,--as-needed)
set_target_properties(python_learn_games PROPERTIES INSTALL_RPATH "$ORIGIN/../../../runtime")

add_dependencies(python python_learn_arrays python_learn_games)
