// Writes the generated files under the current folder.
#include <filesystem>
#include <fstream>
#include <iostream>

#include "files.h"

namespace {

void write(const std::filesystem::path& path, const std::string& text) {
  std::filesystem::create_directories(path.parent_path());
  std::ofstream file;
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file.open(path);
  file << text;
  file.close();
}

}  // namespace

int main() try {
  for (const int level : {1, 2, 3})
    write("include/glblas/level" + std::to_string(level) + ".h", generator::publicHeader(level));
  write("src/blas/algorithms.h", generator::algorithmsHeader());
  write("src/generated/native.cpp", generator::nativeEntryPoints());
  write("src/generated/blas.cpp", generator::blasEntryPoints());
} catch (const std::exception& error) {
  std::cerr << "glblas-generate: " << error.what() << "\n";
  return 1;
}
