/* How the library's functions are marked for export, and for C++. */
#pragma once

#if defined(__GNUC__)
#define MS_VISIBLE __attribute__((visibility("default")))
#else
#define MS_VISIBLE
#endif

#ifdef __cplusplus
#define MS_API extern "C" MS_VISIBLE
#else
#define MS_API MS_VISIBLE
#endif
