#include "cli/command_table.h"

const command command_table[] = {
    {.name = "replay",
     .summary = "Play a demo and say what happened",
     .usage = "GAME DEMO [OPTION]...",
     .example = "--iwad freedoom2.wad DEMO1 --hash-state --renderer classic",
     .groups = TAKES_GAME | TAKES_RENDERER | TAKES_FRAMES | TAKES_SCREEN | TAKES_RUN |
               TAKES_STATISTICS | TAKES_JSON | TAKES_EXPECT | FOR_REPLAY,
     .run = replay_command},
    {.name = "trace",
     .summary = "Print a demo's portable trace, a line for each tic",
     .usage = "GAME DEMO [OPTION]...",
     .example = "--iwad freedoom2.wad DEMO1 --frames 35 --limits",
     .groups = TAKES_GAME | TAKES_FRAMES | TAKES_SCREEN | TAKES_RUN | TAKES_STATISTICS | FOR_TRACE,
     .run = trace_command},
    {.name = "shot",
     .summary = "Write one frame as a PNG",
     .usage = "GAME DEMO --tic N -o FILE [OPTION]...",
     .example = "--iwad freedoom2.wad DEMO1 --tic 350 --renderer gl --size 640x480 -o shot.png",
     .groups = TAKES_GAME | TAKES_RENDERER | TAKES_SCREEN | FOR_SHOT,
     .run = shot_command},
    {0},
};
