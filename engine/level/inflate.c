/* The zlib stream inside ZNOD nodes. */
#include "level/loader.h"

#define ZLIB_CONST
#include <zlib.h>

enum { MAX_INFLATED_SIZE = 64 << 20, COUNTING_STEP = 4096 };

static voidpf allocate_for_zlib(voidpf self, uInt count, uInt size) {
    return loader_array(self, count, size);
}

static void free_for_zlib(voidpf self, voidpf block) {
    zone_free(((loader *)self)->memory, block);
}

static int restart(z_stream *stream, tp_bytes packed) {
    stream->next_in = packed.data;
    stream->avail_in = (uInt)packed.size;
    return inflateReset(stream);
}

/* The stream does not state its length, so it is first inflated only to be measured. */
static int measure(z_stream *stream, tp_bytes packed) {
    uint8_t discarded[COUNTING_STEP];
    int status = restart(stream, packed);
    while (status == Z_OK && stream->total_out <= MAX_INFLATED_SIZE) {
        stream->next_out = discarded;
        stream->avail_out = sizeof discarded;
        status = inflate(stream, Z_NO_FLUSH);
    }
    stream->next_out = nullptr;
    return status;
}

static bool inflate_all(loader *self, z_stream *stream, tp_bytes packed, tp_bytes *plain) {
    int status = measure(stream, packed);
    if (status == Z_MEM_ERROR)
        return false;
    if (stream->total_out > MAX_INFLATED_SIZE)
        return REFUSE_RECORD(self, MAP_NODES, TP_NONE, "it inflates past the limit of %d MiB",
                             MAX_INFLATED_SIZE >> 20);
    if (status != Z_STREAM_END)
        return REFUSE_RECORD(self, MAP_NODES, TP_NONE, "its zlib stream is damaged: %s",
                             stream->msg ? stream->msg : "it is cut short");
    size_t size = stream->total_out;
    uint8_t *bytes = loader_array(self, size, 1);
    if (!bytes)
        return false;
    *plain = (tp_bytes){bytes, size};
    restart(stream, packed);
    stream->next_out = bytes;
    stream->avail_out = (uInt)size;
    inflate(stream, Z_FINISH); /* it has just been seen to work, and needs no more memory */
    return true;
}

bool inflate_nodes(loader *self, tp_bytes packed, tp_bytes *plain) {
    z_stream stream = {.zalloc = allocate_for_zlib, .zfree = free_for_zlib, .opaque = self};
    int status = inflateInit(&stream);
    if (status != Z_OK) {
        if (status != Z_MEM_ERROR)
            error_set(self->error, TP_INTERNAL_FAULT, "zlib does not start: %s", zError(status));
        return false;
    }
    bool inflated = inflate_all(self, &stream, packed, plain);
    inflateEnd(&stream);
    return inflated;
}
