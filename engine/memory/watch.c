#include "memory/watch.h"

/* Its macros do nothing unless the build uses ASan. */
#if __has_include(<sanitizer/asan_interface.h>)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#endif

#if __has_include(<valgrind/memcheck.h>)
#include <valgrind/memcheck.h>
#define UNDER_VALGRIND (RUNNING_ON_VALGRIND != 0)
#define TELL_VALGRIND(request) VALGRIND_##request
#else
#define UNDER_VALGRIND false
#define TELL_VALGRIND(request)
#endif

bool watch_begin_pool([[maybe_unused]] const void *pool) {
    TELL_VALGRIND(CREATE_MEMPOOL(pool, 0, false));
    return UNDER_VALGRIND || __has_feature(address_sanitizer);
}

void watch_end_pool([[maybe_unused]] const void *pool) {
    TELL_VALGRIND(DESTROY_MEMPOOL(pool));
}

void watch_hide(const void *start, size_t size) {
    ASAN_POISON_MEMORY_REGION(start, size);
    TELL_VALGRIND(MAKE_MEM_NOACCESS(start, size));
}

void watch_show(const void *start, size_t size) {
    ASAN_UNPOISON_MEMORY_REGION(start, size);
    TELL_VALGRIND(MAKE_MEM_DEFINED(start, size));
}

void watch_allocate([[maybe_unused]] const void *pool, const void *start, size_t size) {
    ASAN_UNPOISON_MEMORY_REGION(start, size);
    TELL_VALGRIND(MEMPOOL_ALLOC(pool, start, size));
}

void watch_free([[maybe_unused]] const void *pool, const void *start, size_t size) {
    ASAN_POISON_MEMORY_REGION(start, size);
    TELL_VALGRIND(MEMPOOL_FREE(pool, start));
}

void watch_pause(void) {
    TELL_VALGRIND(DISABLE_ERROR_REPORTING);
}

void watch_resume(void) {
    TELL_VALGRIND(ENABLE_ERROR_REPORTING);
}
