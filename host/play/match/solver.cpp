#include "match/solver.hpp"

template class dagor::solve::Solver<dagor::AnyGame>;
