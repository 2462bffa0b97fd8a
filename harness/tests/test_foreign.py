"""diff against another engine: the small one that uses the emitter, and scripts that misbehave."""
import os
import shlex

from support import DEMOS, GAME, PROGRAM, CommandTest, demo

ROAM = [*GAME, demo("roam-easy")]
SMALL = shlex.quote(str(PROGRAM.with_name("small_engine")))
TRACE = shlex.join([str(PROGRAM), "trace"])


class EngineTest(CommandTest):
    def diff(self, engine, *arguments, status=1, game=ROAM):
        done = self.ticproof("diff", *game, "--engine", engine, *arguments, status=status)
        return done.stderr if status == 2 else done.stdout

    def script(self, text):
        return shlex.join(["sh", str(self.write("engine.sh", text))])


class SmallEngineTest(EngineTest):
    def test_the_emitter_agrees_in_levels_intermissions_and_finales(self):
        for name, screen in (("tally-co-op", "full"), ("chapter-1", "full"), ("tally", "view"),
                             ("roam-1.2", "full"), ("weapons", "full")):
            with self.subTest(name):
                report = self.diff(SMALL, "--frames", 35, "--screen", screen, status=0,
                                   game=[*GAME, demo(name)])
                self.assertRegex(report, r"agree on all \d{3,} tics and [1-9]\d* frames")

    def test_damage_that_heals_gives_the_references_negative_palette(self):
        self.write("heal.deh", "Patch File for DeHackEd v3.0\n\nThing 32\nMissile damage = -30\n")
        game = [*GAME, "--deh", DEMOS / "patches/sturdy.deh", "--deh", "heal.deh",
                demo("roam-fast"), "--frames", 100, "--tics", 100]
        self.assertEqual(self.ticproof("trace", *game).stdout.split()[-2:],
                         ["21e51262aafe7b54", "-22"])
        self.assertIn("100 tics and 1 frame", self.diff(SMALL, status=0, game=game))

    def test_a_wrong_field(self):
        report = self.diff(f"{SMALL} health 20")
        self.assertRegex(report, r"first differ at tic 20 \(MAP17, 0:00.57 .*\), in the things\.")
        self.assertRegex(report, r"thing 2 \(imp at -?\d+, -?\d+\): health 60 versus 59\n")

    def test_missing_things_leave_the_rest_lined_up(self):
        report = self.diff(f"{SMALL} vanish 300")
        objects = [line for line in report.splitlines() if line.startswith("  thing")]
        self.assertEqual(len(objects), 4)
        for line in objects:
            self.assertRegex(line, r"\(imp at .*\) is only in A")

    def test_one_draw_too_many(self):
        report = self.diff(f"{SMALL} draw 200")
        self.assertIn("in the random index (175 versus 176).", report)
        self.assertIn("  176 0 stray_caller\n", report.split("Random draws of B")[1])

    def test_one_wrong_pixel(self):
        self.diff(f"{SMALL} pixel 40", "--tics", 100, status=0)
        self.assertRegex(self.diff(f"{SMALL} pixel 40", "--frames", 35), "tic 70 .* in the frame")

    def test_frames_that_are_not_drawn_are_not_counted(self):
        some = self.diff(f"{SMALL} blind 25", "--frames", 10, "--tics", 50, status=0)
        self.assertIn("50 tics and 2 frames", some)
        none = self.diff(f"{SMALL} blind 1", "--frames", 10, "--tics", 50)
        self.assertIn("no frame that both draw", none)

    def test_two_builds(self):
        self.diff(TRACE, "--versus", "--engine", SMALL, status=0)
        report = self.diff(f"{SMALL} health 20", "--versus", "--engine", TRACE)
        self.assertIn("health 59 versus 60", report)


class ProtocolTest(EngineTest):
    def test_arguments_arrive_as_they_are(self):
        name = "it's $(a) `b`; c.lmp"
        self.write(name, demo("roam-1.2").read_bytes())
        patch = DEMOS / "patches/frail.deh"
        engine = self.script(f'printf "%s\\n" "$@" > arguments; exec {TRACE} "$@"')
        self.diff(engine, "--deh", patch, "--nodeh", "--solo-net", "--tics", 9, "--frames", 3,
                  status=0, game=[*GAME, name])
        expected = [*GAME, "--deh", patch, "--nodeh", "--gameversion", "1.2", "--solo-net",
                    "--tics", 9, "--frames", 3, "--screen", "full", name]
        self.assertEqual((self.folder / "arguments").read_text().splitlines(),
                         list(map(str, expected)))

    def test_spelling_does_not_matter(self):
        for tidy in (r"sed 's/$/\r/'", "tr a-f A-F", r"tr ' ' '\t'", "sed 's/ /  /g; s/$/ /'",
                     "head -c -1", "sed G"):
            with self.subTest(tidy):
                self.diff(self.script(f'{TRACE} "$@" | {tidy}'), "--tics", 30, status=0)

    def test_a_damaged_trace_never_passes(self):
        for damage, message in (
                ("head -n 10", "B stopped after tic 10 of 30: it exited with status 0"),
                ("head -c 1000", "B stopped after tic "),
                ("sed 5d", "line 5 is \"6 MAP17"),
                ("sed 5p", "it should begin with 6"),
                ("sed '5s/.$//'", "column 6 should be the world's hash"),
                ("sed '5s/$/ 0/'", "it should have 6 columns"),
                ("sed '10s/ [^ ]* [^ ]*$//'", "column 7 should be the frame's hash"),
                ("sed '5s/ [0-9a-f]*$/ -/'", "first differ at tic 5"),
                ("sed '$p'", "the trace should end at tic 30"),
                ("cat; echo out of memory >&2; exit 9", "status 9, saying: out of memory"),
                ("head -n 10; kill -KILL $$", "it died of signal 9")):
            with self.subTest(damage):
                engine = self.script(f'{TRACE} "$@" | {damage}')
                self.assertIn(message, self.diff(engine, "--tics", 30, "--frames", 10))

    def test_what_is_no_engine(self):
        for engine, message in (
                ("true", "printed no trace: it exited with status 0"),
                ("sh -c 'echo no such WAD >&2; exit 1'", "saying: no such WAD"),
                ("sh -c 'printf \"\\033[2JDoom 1.9\\n\"'", 'line 1 is "\\x1b[2JDoom 1.9"'),
                ("sh -c 'exec cat /dev/zero'", 'line 1 is "???'),
                ("sh -c 'exec yes \"\"'", 'line 1 is ""'),
                ("./absent", "cannot start the engine ./absent"),
                (" ", "command is empty"),
                ("true | cat", "put pipes and redirections in a script"),
                ("'true", "quotes in pairs")):
            with self.subTest(engine):
                self.assertIn(message, self.diff(engine, status=2))

    def test_an_engine_without_dumps_still_gets_its_tic(self):
        for refusal in ("exit 2", f'exec {TRACE} "$1" "$2" "$5"'):
            engine = self.script(f'[ "$3" = --tics ] || {refusal}\n{SMALL} health 20 "$@"')
            report = self.diff(engine)
            self.assertIn("first differ at tic 20", report)
            self.assertIn("B gives no answer to --dump", report)
            self.assertIn("it gives no answer to --draws", report)

    def test_an_engine_that_hangs_after_a_difference_is_ended(self):
        self.diff(self.script("echo $$ > pid; echo junk; exec sleep 600"), status=2)
        with self.assertRaises(ProcessLookupError):
            os.kill(int((self.folder / "pid").read_text()), 0)

    def test_an_engine_that_falls_silent_is_ended(self):
        for start, status, message in (("true", 2, "printed no trace"),
                                       (f'{TRACE} "$@" | head -n 5', 1, "after tic 5 of 30"),
                                       (f'{TRACE} "$@"; exec >&-', 1, "after tic 30 of 30")):
            engine = self.script(f"echo $$ > pid; {start}; exec sleep 600")
            report = self.diff(engine, "--tics", 30, "--timeout", 3, status=status)
            self.assertIn(f"{message}: it was silent for 3 s", report)
            with self.assertRaises(ProcessLookupError):
                os.kill(int((self.folder / "pid").read_text()), 0)
