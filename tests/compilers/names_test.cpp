// What a device's names make the library assume.
#include <string>

#include "gl/drivers.h"
#include "support/catch.h"

using glblas::gl::knownDriver;

TEST_CASE("each family gets its tuning row") {
  const auto [renderer, row] = GENERATE(table<std::string, std::string>({
      {"AMD Radeon RX 6800 (radeonsi, navi21, LLVM 15.0.6, DRM 3.49, 6.1.0)", "amd"},
      {"AMD Radeon RX 7900 XTX (radeonsi, navi31, LLVM 15.0.6, DRM 3.49, 6.1.0)", "rdna3"},
      {"AMD CAYMAN (DRM 2.50.0 / 6.1.0, LLVM 15.0.6)", "r600"},
      {"NVC0", "fermi"},
      {"NVE4", "fermi"},
      {"NVF0", "nouveau"},
      {"NV134", "nouveau"},
      {"Mesa Intel(R) Xe Graphics (TGL GT2)", "intel"},
      {"Mesa Intel(R) HD Graphics 4600 (HSW GT2)", "haswell"},
      {"Mesa Intel(R) HD Graphics 5500 (BDW GT2)", "haswell"},
      {"Mali-G610 (Panfrost)", "mali"},
      {"Mali-T860 (Panfrost)", "midgard"},
      {"V3D 4.2.14.0", "videocore"},
      {"FD630", "adreno"},
      {"D3D12 (Intel(R) UHD Graphics 620)", "intel"},
      {"zink Vulkan 1.4(NVIDIA GeForce RTX 3060 (MESA_NVK))", "gpu"},
      {"virgl (LLVMPIPE (LLVM 15.0.6, 256 bits))", "software"},
      {"Apple M1 (G13G B1)", "gpu"},
  }));
  CAPTURE(renderer);
  CHECK(std::string(knownDriver(renderer, "4.3 (Core Profile) Mesa 25.0.7").tuningRow) == row);
}

TEST_CASE("GPUs with no unit for doubles are known") {
  const auto emulates = [](const char* renderer) {
    return knownDriver(renderer, "4.6 Mesa 25.0.7").emulatesDoubles;
  };
  for (const char* renderer :
       {"Mesa Intel(R) Xe Graphics (TGL GT2)", "Mesa Intel(R) Arc(tm) A770 Graphics (DG2)",
        "D3D12 (Intel(R) Iris(R) Xe Graphics)", "FD630", "Apple M1 (G13G B1)"}) {
    CAPTURE(renderer);
    CHECK(emulates(renderer));
  }
  for (const char* renderer :
       {"Mesa Intel(R) HD Graphics 520 (SKL GT2)", "Mesa Intel(R) Graphics (LNL)", "NV134",
        "AMD Radeon RX 6800 (radeonsi, navi21, LLVM 15.0.6, DRM 3.49, 6.1.0)"}) {
    CAPTURE(renderer);
    CHECK_FALSE(emulates(renderer));
  }
}

TEST_CASE("NVIDIA's driver is trusted, and a layer over one of its GPUs is not") {
  const auto own = knownDriver("NVIDIA H100 80GB HBM3/PCIe/SSE2", "4.6.0 NVIDIA 580.178.04");
  CHECK(std::string(own.tuningRow) == "hopper");
  CHECK((own.compilesAtLink && own.fetchBarrierOrdersUpdates));
  const auto layered = knownDriver("D3D12 (NVIDIA GeForce RTX 3060)", "4.6 (Core Profile) Mesa 25.0.7");
  CHECK_FALSE((layered.compilesAtLink || layered.fetchBarrierOrdersUpdates || layered.refinesAsWritten));
}
