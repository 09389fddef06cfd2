// Assembles a variant's program from shader files.
#pragma once

#include "gl/capabilities.h"
#include "gl/program.h"
#include "pipeline/variant.h"

namespace glblas::pipeline {

/// For a launch that up to `sharers` passes share.
gl::ProgramText programText(const Variant& variant, const gl::Capabilities& capabilities, bool compute,
                            size_t sharers);

}  // namespace glblas::pipeline
