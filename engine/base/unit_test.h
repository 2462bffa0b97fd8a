/* cmocka, and the headers that it needs first. */
#ifndef BASE_UNIT_TEST_H
#define BASE_UNIT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#endif
