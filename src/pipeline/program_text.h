// Assembles a pass's program from shader files.
#pragma once

#include "gl/capabilities.h"
#include "gl/program.h"
#include "pipeline/pass.h"

namespace glblas::pipeline {

gl::ProgramText programText(const Pass& pass, const gl::Capabilities& capabilities, bool compute);

}  // namespace glblas::pipeline
