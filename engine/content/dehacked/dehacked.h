/* DeHackEd patches, read and misread as the reference does. */
#ifndef CONTENT_DEHACKED_DEHACKED_H
#define CONTENT_DEHACKED_DEHACKED_H

#include "content/definitions.h"
#include "content/texts.h"

enum { MAX_PATCH_SIZE = 8 << 20 };

typedef struct dehacked_target {
    zone *memory;
    definitions *definitions;
    strings *strings;
    tp_reporter reporter;
} dehacked_target;

/* After a refusal, the lines before the one at fault have taken effect. */
bool dehacked_apply(dehacked_target target, tp_file patch, tp_error *error);

#endif
