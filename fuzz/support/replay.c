/* Stands in for a fuzzing engine: runs the target once on each file that is named. */
#include "support/fuzz.h"
#include "wad/testing/whole_file.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc < 2) {
        fprintf(stderr, "usage: %s INPUT...\n", argv[0]);
        return 2;
    }
    LLVMFuzzerInitialize(&argc, &argv);
    for (int i = 1; i < argc; i++) {
        fprintf(stderr, "%s\n", argv[i]);
        tp_bytes input = read_whole_file(argv[i]);
        LLVMFuzzerTestOneInput(input.data, input.size);
        free((void *)input.data);
    }
    return 0;
}
