/* The one way to read untrusted bytes. A read past the end gives 0 and sets `overrun`. */
#ifndef BASE_CURSOR_H
#define BASE_CURSOR_H

#include "ticproof/common.h"

typedef struct cursor {
    tp_bytes bytes;
    size_t at;
    bool overrun;
} cursor;

static inline cursor cursor_at(tp_bytes bytes, size_t at) {
    return (cursor){bytes, at <= bytes.size ? at : bytes.size, at > bytes.size};
}

static inline size_t cursor_left(const cursor *in) {
    return in->bytes.size - in->at;
}

/* The next `size` bytes, or nullptr if there are fewer. */
static inline const uint8_t *cursor_take(cursor *in, size_t size) {
    if (size > cursor_left(in) || !in->bytes.data) {
        in->at = in->bytes.size;
        in->overrun |= size > 0;
        return nullptr;
    }
    in->at += size;
    return in->bytes.data + in->at - size;
}

static inline uint8_t cursor_u8(cursor *in) {
    const uint8_t *b = cursor_take(in, 1);
    return b ? b[0] : 0;
}

static inline uint16_t cursor_u16(cursor *in) {
    const uint8_t *b = cursor_take(in, 2);
    return b ? (uint16_t)(b[0] | b[1] << 8) : 0;
}

static inline int16_t cursor_i16(cursor *in) {
    return (int16_t)cursor_u16(in);
}

static inline uint32_t cursor_u32(cursor *in) {
    const uint8_t *b = cursor_take(in, 4);
    return b ? b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24 : 0;
}

static inline int32_t cursor_i32(cursor *in) {
    return (int32_t)cursor_u32(in);
}

#endif
