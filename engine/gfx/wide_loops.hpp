#pragma once

#include <climits>  // Says which C library this is.

/// Marks a function whose loops run over many pixels. It is compiled twice, and processors with wider vector
/// registers get the version that uses them. Both give the same pixels.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define GFX_WIDE_LOOPS [[gnu::target_clones("avx2", "default")]]
#else
#define GFX_WIDE_LOOPS
#endif
