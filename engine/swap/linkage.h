/* This folder is built once for any processor, and once more for each faster instruction set. Such
 * a build is a single translation unit in which MS_LOCAL is `static`, so the only name that it
 * shows to the linker is that of its table of the mode interface. */
#pragma once

#ifndef MS_LOCAL
#define MS_LOCAL
#endif

#ifndef MS_SWAP_TABLE
#define MS_SWAP_TABLE ms_swap_table
#endif

/* Loops over planes and directions are hot and short, and -O2 leaves them rolled. */
#define MS_UNROLLED _Pragma("GCC unroll 8")

/* Keeps what few levels need out of the one flattened function that plays a move. */
#define MS_OUT_OF_LINE __attribute__((noinline))
