"""The renderers as the command line shows them."""
import re
import struct
import unittest

from pictures import png_size
from support import GAME, PROGRAM, CommandTest, demo

HAVE_GL = (PROGRAM.parent / "renderers" / "gl.so").exists()
RENDERERS = ["classic", "mappers"] + ["gl"] * HAVE_GL
TEST_MODULES = PROGRAM.parent / "engine" / "refresh" / "testing"
SHOWCASE = [*GAME, demo("showcase")]
FOUR_MAPS = [*GAME, demo("secret-exits")]
FIRST_MAP_TICS = 45


def pwad(name, content):
    header = struct.pack("<4sII", b"PWAD", 1, 12 + len(content))
    return header + content + struct.pack("<II8s", 12, len(content), name.encode())


class RendererTest(CommandTest):
    def frame_hash(self, renderer, *options, game=SHOWCASE, **environment):
        done = self.ticproof("replay", *game, "--renderer", renderer, "--frames", 40, *options,
                             **environment)
        return re.search(r"frame hash (\w+)", done.stdout)[1]

    def counts(self, renderer, *options, game=SHOWCASE):
        done = self.ticproof("replay", *game, "--renderer", renderer, "--counts", "-", *options)
        return [{name: int(value) for name, value in re.findall(r"(\w+)=(\d+)", line)}
                for line in done.stdout.splitlines()]

    def shot(self, *options, status=0, **environment):
        return self.ticproof("shot", *SHOWCASE, "-o", "shot.png", *options, status=status,
                             **environment)

    def picture(self, *options):
        self.shot(*options)
        return (self.folder / "shot.png").read_bytes()


class InterfaceTest(RendererTest):
    def test_the_numbered_modes(self):
        modes = [(320, 240), (400, 300), (512, 384), (640, 480), (800, 600), (960, 720),
                 (1024, 768), (1152, 864), (1280, 960), (1600, 1200)]
        for mode, size in enumerate(modes):
            self.assertEqual(self.counts("mappers", "--size", mode, "--tics", 1),
                             self.counts("mappers", "--size", "%dx%d" % size, "--tics", 1))
        self.shot("--tic", 1, "--size", 10, status=2)

    def test_every_renderer_agrees_with_classic_at_the_extreme_sizes(self):
        for renderer in RENDERERS[1:]:
            for size in ("3840x2160", "321x2159", "3839x201"):
                self.ticproof("crosscheck", *SHOWCASE, "--renderer", renderer, "--size", size,
                              "--tics", 1)
        self.shot("--tic", 1, "--size", "3840x201")
        self.assertEqual(png_size(self.folder / "shot.png"), (3840, 201))
        for size in ("319x200", "320x199", "3841x2160", "3840x2161"):
            self.shot("--tic", 1, "--size", size, status=2)

    def test_switching_changes_no_later_hash(self):
        def hashes(first, *switches):
            result = self.json("replay", *FOUR_MAPS, "--hash-state", "--frames", 50,
                               "--renderer", first, *switches)
            return result["state_hash"], result["frame_hash"]

        for renderer in RENDERERS:
            # Tic 1 is always drawn, but the first frame to be hashed is at tic 50.
            other = RENDERERS[RENDERERS.index(renderer) - 1]
            self.assertEqual(hashes(renderer), hashes(other, "--switch", f"20:{renderer}",
                                                      "--switch", f"260:{renderer}"))

    def test_a_module_is_loaded_by_its_path(self):
        self.assertNotEqual(self.picture("--tic", 1, "--renderer", TEST_MODULES / "example.so"),
                            self.picture("--tic", 1))

    def test_a_wrong_api_version_is_refused_with_both_numbers(self):
        done = self.shot("--tic", 1, "--renderer", TEST_MODULES / "future.so", status=2)
        self.assertRegex(done.stderr, r"version 99 .* version \d")

    def test_a_wad_can_be_added_between_levels(self):
        dark = self.write("dark.wad", pwad("COLORMAP", bytes(i % 64 for i in range(34 * 256))))
        for renderer in RENDERERS:
            def drawn(*options):
                return self.frame_hash(renderer, *options, game=FOUR_MAPS)

            self.assertEqual(drawn("--late-file", dark, "--tics", FIRST_MAP_TICS),
                             drawn("--tics", FIRST_MAP_TICS))
            later = drawn("--file", dark, "--frames", 240)
            self.assertEqual(drawn("--late-file", dark, "--frames", 240, "--threads", 2), later)
            self.assertNotEqual(drawn("--frames", 240), later)

    def test_a_late_wad_may_not_change_what_has_been_played(self):
        patch = b"Patch File for DeHackEd v3.0\n\nMisc 0\nInitial Bullets = 7\n"
        late = self.write("late.wad", pwad("DEHACKED", patch))
        done = self.ticproof("replay", *FOUR_MAPS, "--late-file", late, status=2)
        self.assertIn("changes how the first level plays", done.stderr)


class OptionTest(RendererTest):
    def assert_all_differ(self, renderer, settings):
        hashes = {self.frame_hash(renderer, "--frames", 10, "--option", setting)
                  for setting in settings}
        self.assertEqual(len(hashes), len(settings))

    def test_each_effect_of_classic_shows(self):
        self.assert_all_differ("classic", ["translucency=off", "translucency=25", "translucency=50",
                                           "translucency=75", "blur=0", "blur=2", "test-card=on"])

    def test_each_effect_of_mappers_shows(self):
        self.assert_all_differ("mappers", ["projectiles=opaque", "projectiles=half",
                                           "projectiles=true", "projectiles=dithered", "dither=off",
                                           "mapping=affine", "test-card=on"])

    def test_blur_is_the_same_on_any_number_of_threads(self):
        self.assertEqual(self.frame_hash("classic", "--option", "blur=0", "--threads", 1),
                         self.frame_hash("classic", "--option", "blur=0", "--threads", 3))

    def test_vectors_change_no_frame(self):
        for renderer in ("classic", "mappers"):
            self.assertEqual(self.frame_hash(renderer, "--option", "vectors=off"),
                             self.frame_hash(renderer))

    def test_the_span_buffer_saves_overdraw(self):
        def pixels(visibility):
            return self.counts("mappers", "--tics", 1, "--option", "test-card=on",
                               "--option", f"visibility={visibility}")[0]["pixels"]

        self.assertLess(pixels("spans"), pixels("ordered"))


@unittest.skipUnless(HAVE_GL, "gl is not built")
class GlTest(RendererTest):
    def hide(self, *libraries):
        """An environment in which the loader meets these libraries as empty files."""
        for library in libraries:
            self.write(f"hidden/{library}", b"")
        return {"LD_LIBRARY_PATH": str(self.folder / "hidden")}

    def test_only_gl_loads_mesa(self):
        for renderer in RENDERERS:
            loaded = self.shot("--tic", 1, "--renderer", renderer, LD_DEBUG="files").stderr
            self.assertEqual(bool(re.search("lib(OSMesa|EGL|GL)", loaded)), renderer == "gl")

    def test_without_mesa_only_gl_is_refused(self):
        hidden = self.hide("libOSMesa.so.8", "libEGL.so.1")
        self.shot("--tic", 1, "--renderer", "mappers", **hidden)
        done = self.shot("--tic", 1, "--renderer", "gl", status=2, **hidden)
        self.assertIn("Mesa is missing", done.stderr)

    def test_the_context_the_budget_and_the_threads_change_no_frame(self):
        wanted = self.frame_hash("gl")
        self.assertEqual(self.frame_hash("gl", "--option", "context=egl"), wanted)
        self.assertEqual(self.frame_hash("gl", **self.hide("libOSMesa.so.8")), wanted)
        self.assertEqual(self.frame_hash("gl", "--option", "texture-budget=1"), wanted)
        self.assertEqual(self.frame_hash("gl", "--threads", 3, LP_NUM_THREADS="5"), wanted)

    def test_the_counts_show_what_a_budget_costs(self):
        _, roomy = self.counts("gl", "--tics", 2)
        _, tight = self.counts("gl", "--tics", 2, "--option", "texture-budget=1")
        self.assertEqual((roomy["tic"], roomy["evictions"]), (2, 0))
        self.assertEqual(tight["polygons"], roomy["polygons"])
        self.assertGreater(tight["evictions"], 0)
        self.assertGreater(tight["uploads"], roomy["uploads"])

    def test_the_log_has_every_call(self):
        log = self.shot("--tic", 1, "--renderer", "gl", "--option", "log=on").stderr
        counted, = self.counts("gl", "--tics", 1)
        self.assertEqual(log.count("glDrawElements(GL_TRIANGLES"), counted["draws"])
        self.assertEqual(log.count("glDraw"), counted["draws"])
