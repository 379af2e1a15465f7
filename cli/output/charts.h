/* The report's charts, as inline SVG. */
#pragma once

#include "output/figures.h"

/* One level on the difficulty curve. */
typedef struct {
    char *title; /* escaped */
    bool measured, failed;
    MsRate rate;
    MsRate forecast; /* beside a bot's rate; else it has no games */
    bool has_target;
    MsInterval target;
} CurvePoint;

/* Point i links to the element whose id is "level-" and i + 1. */
void charts_append_curve(GString *html, const CurvePoint *points, int count);

void charts_append_rate_by_limit(GString *html, const MsDifficulty *difficulty,
                                 const MsLevel *level, const CurvePoint *point);
