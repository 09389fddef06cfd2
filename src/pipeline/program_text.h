// Assembles a pass's program from shader files.
#pragma once

#include "gl/capabilities.h"
#include "gl/program.h"
#include "pipeline/pass.h"

namespace glblas::pipeline {

/// For a launch that up to `seats` passes share.
gl::ProgramText programText(const Pass& pass, const gl::Capabilities& capabilities, bool compute,
                            size_t seats);

}  // namespace glblas::pipeline
