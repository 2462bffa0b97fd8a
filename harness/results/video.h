/* Frames as a YUV4MPEG2 stream: 4:4:4, BT.601, limited range. */
#ifndef HARNESS_VIDEO_H
#define HARNESS_VIDEO_H

#include "cli/options.h"

size_t video_frame_size(const view *shown);
void video_convert(const tp_frame *frame, uint8_t *planes);
void video_write_header(FILE *out, const view *shown);
bool video_write_frame(FILE *out, const view *shown, const uint8_t *planes);

#endif
