#include "io/file_hash.h"

#include "io/allocate.h"
#include "io/text.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGE_FILE = 1 << 18, HASH_DIGITS = 16 };

/* A hash is the target of a symbolic link, which appears whole or not at all. Its name changes
 * whenever the file does. */
uint64_t file_hash(tp_file file, const char *shared) {
    struct stat facts;
    if (!shared || file.bytes.size < LARGE_FILE || stat(file.name, &facts) != 0)
        return tp_hash(file.bytes.data, file.bytes.size);
    char *entry = must_format("%s/%ju-%ju-%zu-%jd-%ld", shared, (uintmax_t)facts.st_dev,
                              (uintmax_t)facts.st_ino, file.bytes.size,
                              (intmax_t)facts.st_ctim.tv_sec, (long)facts.st_ctim.tv_nsec);
    char digits[HASH_DIGITS + 1] = "";
    if (readlink(entry, digits, HASH_DIGITS) != HASH_DIGITS) {
        put_hex(digits, tp_hash(file.bytes.data, file.bytes.size), HASH_DIGITS);
        (void)!symlink(digits, entry); /* another case may have been first */
    }
    free(entry);
    return strtoull(digits, nullptr, 16);
}
