/* Writes demos: a header, each player's command for each tic, and the end. */
#ifndef HARNESS_DEMO_WRITER_H
#define HARNESS_DEMO_WRITER_H

#include "ticproof/demo.h"

#include <stdio.h>

/* Of `kind`, only the settings, the version and `long_tics` count. */
void put_demo_header(FILE *out, const tp_demo *kind);
/* Without long tics, the turn's low byte is lost. */
void put_demo_command(FILE *out, const tp_demo *kind, tp_command command);
void put_demo_end(FILE *out);

#endif
