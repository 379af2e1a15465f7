/* This folder is built up to three times, and all builds play the same games:
 *
 *     plain    file by file, for any processor. Tests reach its functions.
 *     fast     as one translation unit, so that a whole move can be inlined; with AVX2 on x86-64.
 *     usual    the same, without the rare mechanics.
 *
 * In the last two MS_LOCAL is `static`, so the only name that each shows to the linker is that of
 * its table of the mode interface. */
#pragma once

#ifndef MS_LOCAL
#define MS_LOCAL
#endif

#ifndef MS_SWAP_TABLE
#define MS_SWAP_TABLE ms_swap_table
#endif

/* Most levels have none of the mechanics that kits and their rules bring, yet a move asks about
 * those some fifty times. In the usual build, the compiler answers every MS_RARE(question) with no
 * and drops the code behind it. compile.c hands a level to that build only if no is the true answer
 * to all of them. */
#ifdef MS_WITHOUT_RARE_MECHANICS
#define MS_IF_RARE(value, usual) (true ? (usual) : (value))
#else
#define MS_IF_RARE(value, usual) (value)
#endif
#define MS_RARE(question) MS_IF_RARE(question, 0)

#ifndef MS_USUAL_SWAP_TABLE
#define MS_USUAL_SWAP_TABLE MS_SWAP_TABLE
#endif

/* Loops over planes and directions are hot and short, and -O2 leaves them rolled. */
#define MS_UNROLLED _Pragma("GCC unroll 8")

#define MS_UNLIKELY(condition) __builtin_expect(condition, false)

/* Inlines all that a function calls. With its sanitizers, GCC would take minutes over that. */
#ifdef __SANITIZE_ADDRESS__
#define MS_FLATTENED
#else
#define MS_FLATTENED __attribute__((flatten))
#endif

/* Keeps what few levels need out of the one flattened function that plays a move. */
#define MS_OUT_OF_LINE __attribute__((noinline))
