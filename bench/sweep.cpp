#include "sweep.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "report.h"

namespace bench {
namespace {

constexpr double kLeastGain = 1.02;  // Less is within the noise of a median.

struct Field {
  const char* trials;  ///< "name=value/value/..."
  const char* filter;  ///< The cases that the field affects.
};

// Each filter has large cases for a GPU, and smaller ones that a software driver takes too.
constexpr const char* kAnyKernel =
    "^((axpy|dot)/2p2[456]|gemv/(1024x1024|8192x8192)/.|gemm/(512x512x512|4096x4096x4096)/NN)$";
constexpr const char* kMaps = "^((axpy|scal)/2p2[0456](/offset)?|ger/(1024x1024|8192x8192))$";
constexpr const char* kReductions = "^(dot|asum|nrm2|iamax)/2p2[0456]$";
constexpr const char* kMatvecs = "^(gemv/(1024x1024|8192x8192)/.|(symv|hemv|trmv)/(1024|8192))$";
constexpr const char* kProducts = "^gemm/(256x256x256|512x512x512|1024x1024x1024|4096x4096x4096)/N.$";

/// The fields of src/runtime/tuning.cpp that trade one speed for another, with the widest effect first.
constexpr std::array kFields{
    Field{"prefer_compute=0/1", kAnyKernel},
    Field{"cooperate=0/1", kAnyKernel},
    Field{"strip_height=1/4/8/16", kAnyKernel},
    Field{"texture_aspect=1/4/16", kAnyKernel},
    Field{"processors=8/16/32/64/128", kProducts},
    Field{"staging_floats=262144/1048576/4194304", "^copies/(up|down)load/2p2[06]$"},
    Field{"map_group=64/128/256/512", kMaps},
    Field{"map_repeat=1/2/4/8", kMaps},
    Field{"shared_launch_texels=0/65536", "^axpy/1024/independent$"},
    Field{"transpose_columns=2/4/8/16", "^geam/[^/]*/T.*$"},
    Field{"reduce_group=64/128/256/512", kReductions},
    Field{"small_reduce_group=256/512/1024", "^dot/8192$"},
    Field{"reduce_steps=16/32/64/128", kReductions},
    Field{"reduce_unroll=1/2/4/8", kReductions},
    Field{"matvec_group=64/128/256/512", kMatvecs},
    Field{"matvec_quads=8/16/32/64", kMatvecs},
    Field{"matvec_waves=2/4/8/16", kMatvecs},
    Field{"symmetric_order=512/1024/2048", "^(s[yp]|h[ep])mv/(1024|.*random)$"},
    Field{"serial_slices=2/8/32", kMatvecs},
    Field{"symmetric_blocks=1/2/4", "^(s[yp]|h[ep])mv/(1024|8192)$"},
    Field{"gemm_tile=32/64/128", kProducts},
    Field{"gemm_panel=4/8/16/32", kProducts},
    Field{"gemm_columns=2/4/8/16", "^(fragment/)?gemm/512x512x512/NN$"},
    Field{"solve_vector_block=64/128/256/512", "^trsv/(1024|8192)$"},
    Field{"solve_matrix_block=32/64/128/256", "^trsm/(512x512|4096x4096)$"},
    Field{"solve_columns=2/4/8/16", "^trsm/(512x512|4096x4096)$"},
};

std::string withEdit(const std::string& tuning, const std::string& edit) {
  return tuning.empty() || edit.empty() ? tuning + edit : tuning + "," + edit;
}

/// A field's filter ends with "$", before which the name of a case may have its type.
std::string inAnyType(std::string filter) {
  return filter.insert(filter.size() - 1, "(/type_.)?");
}

struct Search {
  std::vector<std::string> words;  ///< The field's name, then its values.
  std::string filter;
};

/// A request is a field's name, alone or with values. What it and --filter leave open comes from kFields.
Search searchFor(const std::string& request, const Options& options) {
  Search search{splitWords(request, "=/"), options.filter};
  const bool hasFilter = options.filter != Options().filter;
  for (const Field& field : kFields) {
    const std::vector<std::string> known = splitWords(field.trials, "=/");
    if (search.words.empty() || known[0] != search.words[0]) continue;
    return {search.words.size() > 1 ? search.words : known,
            hasFilter ? options.filter : inAnyType(field.filter)};
  }
  if (search.words.size() > 1 && hasFilter) return search;
  throw std::runtime_error("the sweep has no values or cases for \"" + request +
                           "\": give them as in --sweep=field=1/2/4 --filter=gemm");
}

/// The edit that clearly beats `row`, or nothing.
std::string bestEdit(const Search& search, const std::string& row, int rounds,
                     const std::vector<Case>& cases) {
  Contest contest{{tunedGlblas(row)}, rounds};
  for (size_t i = 1; i < search.words.size(); ++i) {
    const std::string edit = search.words[0] + "=" + search.words[i];
    contest.entrants.push_back({edit, tunedGlblas(withEdit(row, edit)).settings});
  }
  const Results results = run(contest, matching(cases, search.filter));
  forgetLibraries();

  std::string best;
  double bestGain = kLeastGain;
  for (size_t i = 1; i < contest.entrants.size(); ++i) {
    const std::string& edit = contest.entrants[i].name;
    if (std::ranges::any_of(results, [&](const Result& result) { return result.ratioTo(edit) == 0; })) {
      std::printf("%s: failed\n", edit.c_str());
      continue;
    }
    const double gain = 1 / meanRatio(results, edit);
    std::printf("%s: %.3f times the speed\n", edit.c_str(), gain);
    if (gain > bestGain) {
      best = edit;
      bestGain = gain;
    }
  }
  return best;
}

}  // namespace

Entrant tunedGlblas(const std::string& edits) {
  const char* base = std::getenv("GLBLAS_TUNING");
  return {edits.empty() ? "glblas" : edits, {"glblas", withEdit(base == nullptr ? "" : base, edits)}};
}

void sweep(const Options& options, const std::vector<Case>& cases) {
  std::vector<Search> searches;
  searches.reserve(options.sweptFields.size());
  for (const std::string& request : options.sweptFields) searches.push_back(searchFor(request, options));
  if (searches.empty()) {
    for (const Field& field : kFields) searches.push_back(searchFor(field.trials, options));
  }
  std::string row;
  for (const Search& search : searches) {
    if (matching(cases, search.filter).empty()) {
      std::printf("%s: no case fits this device\n", search.words[0].c_str());
    } else {
      row = withEdit(row, bestEdit(search, row, options.rounds, cases));
    }
    std::fflush(stdout);
  }
  if (row.empty()) {
    std::puts("\nNo value beats the tuning in use.");
  } else {
    std::printf("\nThe best row: GLBLAS_TUNING=%s\n", tunedGlblas(row).settings.tuning.c_str());
  }
}

}  // namespace bench
