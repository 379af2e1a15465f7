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

/* Most levels have none of the mechanics that kits and their rules bring, and a move asks about
 * those some fifty times. So the fastest instruction set has a further build for such levels, in
 * which every MS_RARE(question) is answered with no by the compiler. compile.c hands a level to it
 * only if that is the true answer to all of them. */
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

/* Inlines all that a function calls. With its sanitizers, GCC would take minutes over that. */
#ifdef __SANITIZE_ADDRESS__
#define MS_FLATTENED
#else
#define MS_FLATTENED __attribute__((flatten))
#endif

/* Keeps what few levels need out of the one flattened function that plays a move. */
#define MS_OUT_OF_LINE __attribute__((noinline))
