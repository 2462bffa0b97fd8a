#include "io/files.h"

#include "io/allocate.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool same_file(const char *one, const char *other) {
    struct stat first, second;
    return one && other && stat(one, &first) == 0 && stat(other, &second) == 0 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

const char *file_base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static const char *map_descriptor(int descriptor, tp_bytes *bytes) {
    struct stat facts;
    if (fstat(descriptor, &facts) != 0)
        return strerror(errno);
    if (!S_ISREG(facts.st_mode))
        return S_ISDIR(facts.st_mode) ? "it is a folder" : "it is not a regular file";
    if (facts.st_size == 0)
        return nullptr;
    void *data = mmap(nullptr, facts.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (data == MAP_FAILED)
        return strerror(errno);
    *bytes = (tp_bytes){data, facts.st_size};
    return nullptr;
}

bool file_map(tp_file *file, const char *path, tp_error *error) {
    *file = (tp_file){path, {(const uint8_t *)"", 0}};
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return REFUSE(error, "cannot read %s: %s", path, strerror(errno));
    const char *cause = map_descriptor(descriptor, &file->bytes);
    close(descriptor);
    return !cause || REFUSE(error, "cannot read %s: %s", path, cause);
}

void file_unmap(tp_file *file) {
    if (file->bytes.size)
        munmap((void *)file->bytes.data, file->bytes.size);
    *file = (tp_file){};
}

/* IWADs copied from DOS have upper-case names. */
static char *find_in_any_case(const char *folder, const char *name) {
    char *path = must_format("%s/%s", folder, name);
    if (file_exists(path))
        return path;
    free(path);
    path = nullptr;
    DIR *listing = opendir(folder);
    if (!listing)
        return nullptr;
    for (struct dirent *entry; !path && (entry = readdir(listing));)
        if (strcasecmp(entry->d_name, name) == 0)
            path = must_format("%s/%s", folder, entry->d_name);
    closedir(listing);
    return path;
}

static char *find_in_list(const char *folders, const char *below, const char *name) {
    char *path = nullptr;
    while (!path && *folders) {
        int length = (int)strcspn(folders, ":");
        char *folder = must_format("%.*s%s", length, folders, below);
        path = length ? find_in_any_case(folder, name) : nullptr;
        free(folder);
        folders += length + (folders[length] == ':');
    }
    return path;
}

static const char *variable(const char *name, const char *otherwise) {
    const char *value = getenv(name);
    return value && *value ? value : otherwise;
}

char *find_iwad(const char *name) {
    if (file_exists(name))
        return must_format("%s", name);
    if (strchr(name, '/'))
        return nullptr;
    const char *home = variable("XDG_DATA_HOME", "");
    const char *shared = variable("XDG_DATA_DIRS", "/usr/local/share:/usr/share");
    const char *places[][2] = {
        {".", ""},
        {variable("DOOMWADDIR", ""), ""},
        {variable("DOOMWADPATH", ""), ""},
        {home, "/games/doom"},
        {*home ? "" : variable("HOME", ""), "/.local/share/games/doom"},
        {shared, "/games/doom"},
        {shared, "/doom"},
    };
    char *path = nullptr;
    for (size_t i = 0; !path && i < sizeof places / sizeof *places; i++)
        path = find_in_list(places[i][0], places[i][1], name);
    return path;
}

char *find_own_file(const char *relative) {
    char *program = realpath("/proc/self/exe", nullptr), *path = nullptr;
    const char *homes[] = {"", INSTALLED_HOME "/"};
    for (size_t i = 0; program && !path && i < 2; i++) {
        int folder_length = (int)(file_base_name(program) - program);
        char *guess = must_format("%.*s%s%s", folder_length, program, homes[i], relative);
        path = realpath(guess, nullptr);
        free(guess);
    }
    free(program);
    return path;
}

bool make_folder(const char *path, tp_error *error) {
    char *part = must_format("%s/", path);
    int failure = 0;
    for (char *slash = part; !failure && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        failure = mkdir(part, 0777) == 0 || errno == EEXIST ? 0 : errno;
        *slash = '/';
    }
    free(part);
    return !failure || REFUSE(error, "cannot make the folder %s: %s", path, strerror(failure));
}
