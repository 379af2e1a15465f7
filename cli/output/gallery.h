/* Pictures of many boards for one web page. Whole pictures would make it tens of megabytes, so each
 * refers to images that all share: one for its ground, and one for what lies on each cell. */
#pragma once

#include "art/art.h"

typedef struct Gallery Gallery;

Gallery *gallery_new(void);
void gallery_free(Gallery *gallery);

/* Appends an <svg> of the scene, with an outline around each marked cell. */
void gallery_append_board(Gallery *gallery, GString *html, const MsScene *scene,
                          const MsCellSet *marked);

/* Appends the images that the boards refer to, once for the page. */
void gallery_append_images(const Gallery *gallery, GString *html);
