/* Text that a DeHackEd patch has replaced. */
#ifndef CONTENT_TEXTS_H
#define CONTENT_TEXTS_H

#include "memory/zone.h"

enum { EPISODE_STORIES = 4, CHAPTER_STORIES = 6, CAST_SIZE = 17, REPLACEMENT_CHAINS = 256 };

/* The original's own wording of these is not shipped. */
typedef enum text_id {
    TEXT_EPISODE_STORY, /* one for each episode */
    /* After maps 6, 11, 20, 30, 15 and 31 of each commercial mission: */
    TEXT_DOOM2_STORY = TEXT_EPISODE_STORY + EPISODE_STORIES,
    TEXT_TNT_STORY = TEXT_DOOM2_STORY + CHAPTER_STORIES,
    TEXT_PLUTONIA_STORY = TEXT_TNT_STORY + CHAPTER_STORIES,
    TEXT_CAST_NAME = TEXT_PLUTONIA_STORY + CHAPTER_STORIES, /* in order of appearance */
    TEXT_COUNT = TEXT_CAST_NAME + CAST_SIZE,
} text_id;

typedef struct strings {
    const char *texts[TEXT_COUNT]; /* nullptr unless patched */
    struct replacement *replacements[REPLACEMENT_CHAINS];
} strings;

/* The length of the patched text, or else of the original's: the finale is timed by it. */
int32_t strings_length(const strings *self, text_id text);

/* What a name that the engine has built in (of a sprite, flat, texture or lump) has become. */
const char *strings_rename(const strings *self, const char *name);

/* Both keep a copy. A replacement that nothing here shows, such as a message's, has no effect. */
bool strings_replace(strings *self, zone *memory, const char *original, const char *text,
                     tp_error *error);
bool strings_replace_mnemonic(strings *self, zone *memory, const char *mnemonic, const char *text,
                              tp_error *error);

#endif
