// The files that are made from src/routines/table.h, before they are formatted.
#pragma once

#include <string>

namespace generator {

/// include/glblas/level1.h and its like.
std::string publicHeader(int level);
/// Declares the algorithms that the table names.
std::string algorithmsHeader();
/// The definitions of what the public headers declare.
std::string nativeEntryPoints();
/// The drop-in's CBLAS and Fortran symbols.
std::string blasEntryPoints();

}  // namespace generator
