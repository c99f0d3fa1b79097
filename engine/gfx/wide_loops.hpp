#pragma once

#include <climits>  // Says which C library this is.

/// Marks a function whose loops run over many pixels. It is compiled for AVX-512, for AVX2 and for neither,
/// and each processor gets the widest version that it can run. All give the same pixels.
#if !defined(__x86_64__) || !defined(__GLIBC__) || defined(__clang__)
#define GFX_WIDE_LOOPS
#elif __GNUC__ >= 12
#define GFX_WIDE_LOOPS [[gnu::target_clones("arch=x86-64-v4", "avx2", "default")]]
#else
#define GFX_WIDE_LOOPS [[gnu::target_clones("avx2", "default")]]
#endif
