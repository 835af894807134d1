# train-checkers makes the weights of checkers' champion. It is no part of the product.

add_library(training STATIC learner.cpp self_play.cpp training.cpp)
target_include_directories(training PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(training PUBLIC dagor_games fmt::fmt PRIVATE Eigen3::Eigen)
set_target_properties(training PROPERTIES UNITY_BUILD OFF)

# Eigen's fast square root differs between makes of processor. The order of its sums follows the
# width of a vector, so the shipped weights come out to the last digit only with AVX2.
target_compile_definitions(training PRIVATE EIGEN_FAST_MATH=0)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(learner.cpp PROPERTIES COMPILE_OPTIONS -mavx2)
endif()

add_executable(train-checkers main.cpp)
target_link_libraries(train-checkers PRIVATE training)
