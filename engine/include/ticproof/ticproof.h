/* The whole API of libticproof. A renderer module needs only ticproof/refresh.h. */
#ifndef TICPROOF_TICPROOF_H
#define TICPROOF_TICPROOF_H

#include "ticproof/camera.h"
#include "ticproof/demo.h"
#include "ticproof/inspect.h"
#include "ticproof/renderer.h"
#include "ticproof/state.h"
#include "ticproof/survey.h"
#include "ticproof/usage.h"

#endif
