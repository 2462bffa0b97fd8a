/* Preloaded into a peer, so that its time covers simulation and drawing but not its window. */
#include <dlfcn.h>
#include <string.h>

// NOLINTBEGIN(misc-use-internal-linkage): these stand in for SDL's
#define SKIP(name)                                 \
    [[gnu::visibility("default")]] int name(void); \
    int name(void) {                               \
        return 0;                                  \
    }

SKIP(SDL_LowerBlit)
SKIP(SDL_UpperBlit)
SKIP(SDL_UpdateTexture)
SKIP(SDL_RenderClear)
SKIP(SDL_RenderCopy)
SKIP(SDL_RenderPresent)
SKIP(SDL_Delay)

/* A GL frame must still be finished. */
[[gnu::visibility("default")]] void SDL_GL_SwapWindow(void);
void SDL_GL_SwapWindow(void) {
    void (*finish)(void);
    void *address = dlsym(RTLD_DEFAULT, "glFinish");
    memcpy(&finish, &address, sizeof finish);
    finish();
}
// NOLINTEND(misc-use-internal-linkage)
