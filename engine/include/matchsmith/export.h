/* How the library's functions are marked for export, and for C++. */
#pragma once

/* A program needs no mark to call a DLL, so only the build of the DLL has one. */
#if defined(_WIN32) && defined(MS_BUILDING_DLL)
#define MS_VISIBLE __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define MS_VISIBLE __attribute__((visibility("default")))
#else
#define MS_VISIBLE
#endif

#ifdef __cplusplus
#define MS_API extern "C" MS_VISIBLE
#else
#define MS_API MS_VISIBLE
#endif
