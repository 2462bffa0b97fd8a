"""The pictures that shot writes, and the video of replay --y4m."""
import subprocess

from pictures import png_pixels, png_size, y4m_frames
from support import GAME, PROGRAM, CommandTest, demo

SHOWCASE = [*GAME, demo("showcase")]


class PictureTest(CommandTest):
    def shot(self, *arguments):
        self.ticproof("shot", *SHOWCASE, "-o", "shot.png", *arguments)
        return self.folder / "shot.png"

    def files(self):
        return [path.name for path in self.folder.iterdir()]


class ShotTest(PictureTest):
    def test_sizes(self):
        for options, size in (([], (320, 200)), (["--size", "401x303"], (401, 303)),
                              (["--size", 3, "--renderer", "mappers"], (640, 480))):
            self.assertEqual(png_size(self.shot("--tic", 1, *options)), size)
        self.assertEqual(self.files(), ["shot.png"])

    def test_the_picture_follows_the_options(self):
        ways = ([0], [260], [1213], [260, "--screen", "view"], [260, "--renderer", "mappers"])
        pictures = [self.shot("--tic", *way).read_bytes() for way in ways]
        self.assertEqual(len(set(pictures)), len(ways))
        self.assertEqual(self.shot("--tic", 260).read_bytes(), pictures[1])

    def test_a_failure_leaves_the_old_file(self):
        old = self.write("shot.png", "old")
        for arguments, message in (
                (["-o", old], "needs --tic"),
                (["--tic", 1], "-o FILE"),
                (["--tic", 1214, "-o", old], "the demo ends at tic 1213"),
                (["--tic", 1, "-o", old, "--renderer", "./absent.so"], "cannot load the renderer"),
                (["--tic", 1, "-o", "absent/shot.png"], "cannot write absent/shot.png"),
                (["--tic", 1, "-o", "/dev/full"], "cannot write")):
            with self.subTest(arguments):
                done = self.ticproof("shot", *SHOWCASE, *arguments, status=2)
                self.assertIn(message, done.stderr)
        self.assertEqual((self.files(), old.read_text()), (["shot.png"], "old"))


class VideoTest(PictureTest):
    def video(self, *arguments):
        self.ticproof("replay", *SHOWCASE, "--y4m", "run.y4m", *arguments)
        return (self.folder / "run.y4m").read_bytes()

    def test_every_tic_is_a_frame(self):
        header, frames = y4m_frames(self.video("--tics", 20))
        self.assertEqual(header, "YUV4MPEG2 W320 H200 F35:1 Ip A800:960 C444".split())
        self.assertEqual(len(frames), 20)

    def test_a_frame_shows_what_shot_does_in_the_colours_of_bt601(self):
        for drawing in ([], ["--renderer", "mappers", "--size", "321x201"]):
            header, frames = y4m_frames(self.video("--tics", 260, "--frames", 130, *drawing))
            self.assertEqual((header[3], len(frames)), ("F35:130", 2))
            pixels = png_pixels(self.shot("--tic", 260, *drawing))
            for i in range(0, len(pixels), 37):
                red, green, blue = (value / 255 for value in pixels[i])
                luma = 0.299 * red + 0.587 * green + 0.114 * blue
                wanted = (16 + 219 * luma, 128 + 224 * (blue - luma) / 1.772,
                          128 + 224 * (red - luma) / 1.402)
                for got, exact in zip(frames[1][i::len(pixels)], wanted, strict=True):
                    self.assertAlmostEqual(got, exact, delta=1.1)

    def test_standard_output_holds_only_the_video_at_any_thread_count(self):
        done = subprocess.run(
            [PROGRAM, "replay", *SHOWCASE, "--y4m", "-", "--tics", "60", "--threads", "3"],
            capture_output=True, check=True)
        self.assertTrue(done.stdout == self.video("--tics", 60, "--threads", 1))
        self.assertIn(b"60 frames", done.stderr)

    def test_a_failure_leaves_no_video(self):
        self.ticproof("replay", *SHOWCASE, "--y4m", "run.y4m", "--switch", "9:absent", status=2)
        self.assertEqual(self.files(), [])
        done = self.ticproof("replay", *SHOWCASE, "--y4m", "/dev/full", status=2)
        self.assertIn("cannot write /dev/full", done.stderr)
