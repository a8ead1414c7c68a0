package widget_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"poolscope/internal/java/syntax"
	"poolscope/internal/locale"
	"poolscope/internal/timeline"
	"poolscope/internal/view"
	"poolscope/internal/widget"
)

func TestMain(m *testing.M) {
	// The same few runs every time, unless -rapid.seed and -rapid.checks ask for others.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "40")
	os.Exit(m.Run())
}

var (
	english   = locale.Load("en")
	allPanels = append(slices.Sorted(maps.Keys(view.Panels)), "code", "form")
)

// page keeps what a browser would show. A turn of its engine is a count of questions, where the real one has a clock.
type page struct {
	*widget.Widget
	panels map[string]string
	facts  map[string]any
}

func newPage(panels ...string) *page {
	return &page{Widget: widget.New(english, panels...), panels: map[string]string{}, facts: map[string]any{}}
}

func loaded(source string) *page { return newPage(allPanels...).do("load", source) }

// turn gives the engine one turn, and reports whether it wants another.
func (p *page) turn(command, text string) bool {
	questions := 0
	reply := p.Do(widget.Request{Command: command, Text: text}, func() bool { questions++; return questions < 40 })
	maps.Copy(p.panels, reply.Panels)
	maps.Copy(p.facts, reply.Facts)
	return reply.Unfinished
}

func (p *page) do(command, text string) *page {
	for unfinished := p.turn(command, text); unfinished; {
		unfinished = p.turn("continue", "")
	}
	return p
}

func (p *page) press(commands ...string) *page {
	for _, command := range commands {
		p.do(command, "")
	}
	return p
}

func (p *page) run() *timeline.Run {
	run, _ := p.Run()
	return run
}

func (p *page) expect(t *testing.T, panel, part string) {
	t.Helper()
	if !strings.Contains(p.panels[panel], part) {
		t.Errorf("%s lacks %q: %s", panel, part, p.panels[panel])
	}
}

func programs(t *testing.T) (sources []string) {
	examples, _ := filepath.Glob("../../examples/*.java")
	cases, _ := filepath.Glob("../../testdata/jvm-cases/*.java")
	for _, path := range append(examples, cases...) {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		sources = append(sources, string(source))
	}
	return sources
}

var (
	moves = []string{
		"step", "play", "back", "reset", "goto 7", "goto 30", "seek 90", "scrub 0.5", "scrub 1", "run-to rejection", "run-to state",
		"size event", "size line", "size action", "pick other", "pick 2", "straighten",
		"press task", "press failing", "press shutdown", "press shutdownNow", "press resize 3 5", "press resize 0 1",
	}
	verbs = strings.Fields("show edit load open set size break bits watch stop link pool task step play back reset goto seek scrub run-to pick press straighten continue nonsense")
	nouns = []string{
		"", "0", "1", "2", "3", "-1", "8", "99999999999999999999", "2147483648", "NaN", "-Inf", "other", "task", "breakpoint", "state", "line",
		"execute.offer", "resize 9 1", "resize -1 x", "resize 1 99999999999", "capacity", "corePoolSize", "workQueue", strings.Join(allPanels, " ") + " bits nonsense",
	}
)

func steered(t *rapid.T, sources []string) *page {
	p := loaded(sources[rapid.IntRange(0, len(sources)-1).Draw(t, "program")])
	return p.press(rapid.SliceOfN(rapid.SampledFrom(moves), 0, 10).Draw(t, "commands")...)
}

func TestBackThenForwardShowsTheSame(t *testing.T) {
	sources := programs(t)
	rapid.Check(t, func(t *rapid.T) {
		p := steered(t, sources).press("step")
		panels, hash, count := maps.Clone(p.panels), p.run().World().Hash(), rapid.IntRange(1, 5).Draw(t, "steps")
		count = min(count, p.run().Count(p.run().Position(), timeline.Size(p.facts["size"].(string))))
		p.press(slices.Repeat([]string{"back"}, count)...).press(slices.Repeat([]string{"step"}, count)...)
		if diff := cmp.Diff(panels, p.panels); diff != "" || p.run().World().Hash() != hash {
			t.Fatal("another world, or other panels:", diff)
		}
	})
}

// The opened page draws everything afresh, so this also finds a panel that was wrongly kept.
func TestOpenedLinkShowsTheSame(t *testing.T) {
	sources := programs(t)
	rapid.Check(t, func(t *rapid.T) {
		p := steered(t, sources).press("step", "link")
		opened := newPage(allPanels...).do("open", p.facts["link"].(string))
		if diff := cmp.Diff(p.panels, opened.panels); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestNoCommandIsAFault(t *testing.T) {
	sources := programs(t)
	rapid.Check(t, func(t *rapid.T) {
		p := steered(t, sources).press("link")
		texts := []string{"", "0", "7", "x +", "线程\r\n\t{", "done=1\np2.busy>0\nnonsense", "while (true) Thread.sleep(1);", p.facts["link"].(string), sources[0], sources[1]}
		for range 30 {
			command := rapid.SampledFrom(moves).Draw(t, "move")
			if rapid.Bool().Draw(t, "at random") {
				command = rapid.SampledFrom(verbs).Draw(t, "verb") + " " + rapid.SampledFrom(nouns).Draw(t, "noun")
			}
			p.turn(command, rapid.SampledFrom(texts).Draw(t, "text"))
			_, problem := p.Run()
			if _, theirs := problem.(*syntax.Error); problem != nil && !theirs { //nolint:errorlint // A wrapped one would be ours.
				t.Fatal(problem)
			}
		}
	})
}

const threeTasks = `ExecutorService pool = Executors.newFixedThreadPool(1);
for (int i = 0; i < 3; i++)
    pool.execute(() -> System.out.println("ran"));
System.out.println("submitted");
pool.shutdown();`

func TestNotices(t *testing.T) {
	link := loaded(threeTasks).press("goto 5").run().Link(timeline.ByEvent)
	link.Marks[0].Fingerprint++
	for _, c := range [][4]string{
		{"link.differs", threeTasks, "open", link.String()},
		{"link.damaged", threeTasks, "open", link.String()[:40]},
		{"link.newer", threeTasks, "open", "9.abc"},
		{"form.invalid", threeTasks, "set corePoolSize", "1, 2"},
		{"run-to.none", threeTasks, "run-to rejection"},
		{"pick.impossible", threeTasks, "pick other"},
		{"press.impossible", "int i;", "press task"},
	} {
		loaded(c[1]).do(c[2], c[3]).expect(t, "sentence", english[c[0]])
	}
}

func TestBreakpoints(t *testing.T) {
	p := loaded(threeTasks).press("break 4", "run-to breakpoint")
	at := p.run().Position()
	if _, line := p.run().Program.Locate(p.run().Step(at - 1).Line); line != 4 {
		t.Errorf("stopped on line %d", line)
	}
	for p.press("reset"); p.facts["pause"] == nil && !p.run().AtEnd(); {
		p.press("play")
	}
	if p.run().Position() != at {
		t.Errorf("Play paused at %d, not %d", p.run().Position(), at)
	}
	p.do("load", "\n"+threeTasks).press("run-to breakpoint").expect(t, "sentence", english["run-to.none"])
}

func TestEndlessJourneyShowsProgressAndStops(t *testing.T) {
	p := loaded("while (true) Thread.sleep(1);")
	p.turn("run-to end", "")
	first := p.run().Position()
	if !p.turn("continue", "") || p.run().Position() <= first || p.facts["busy"] != true {
		t.Fatalf("from %d to %d, %v", first, p.run().Position(), p.facts)
	}
	if stopped := p.run().Position(); p.press("stop").run().Position() != stopped || p.facts["busy"] != false || p.run().Ending() != nil {
		t.Errorf("stopped at %d, %v", stopped, p.facts)
	}
}

func TestResizeNeverPassesTheMaximum(t *testing.T) {
	p := loaded("new ThreadPoolExecutor(2, 4, 1, TimeUnit.SECONDS, new SynchronousQueue<>());")
	for _, size := range [][2]int{{6, 8}, {1, 1}, {1, 3}, {0, 3}} {
		p.press(fmt.Sprint("press resize ", size[0], " ", size[1]))
		if p.facts["core"] != size[0] || p.facts["max"] != size[1] || p.panels["output"] != "" {
			t.Errorf("%v gives %v %s", size, p.facts, p.panels["output"])
		}
	}
}

func TestAnotherJDKKeepsThePlace(t *testing.T) {
	p := loaded(threeTasks).press("step", "step", "press task", "step")
	before := p.panels["sentence"] + p.panels["departures"]
	if p.press("jdk 8"); p.run().JDK != 8 || p.panels["sentence"]+p.panels["departures"] != before {
		t.Errorf("on JDK %d the page shows %s, and before it showed %s", p.run().JDK, p.panels["sentence"], before)
	}
}

func TestARandomScheduleShowsALostUpdate(t *testing.T) {
	p := loaded(`int[] count = {0};
		var pool = Executors.newFixedThreadPool(2);
		for (int i = 0; i < 2; i++) pool.execute(() -> { for (int j = 0; j < 1000; j++) count[0]++; });
		pool.close();
		System.out.println(count[0] == 2000 ? "exact" : "lost");`)
	p.press("run-to end").expect(t, "output", "exact")
	p.press("shuffle", "run-to end", "link").expect(t, "output", "lost")
	newPage(allPanels...).do("open", p.facts["link"].(string)).expect(t, "output", "lost")
	p.press("straighten", "run-to end").expect(t, "output", "exact")
}

func TestAPeekIsTheFrameThatFollows(t *testing.T) {
	for _, source := range programs(t)[:12] {
		p := loaded(source)
		for _, command := range []string{"step", "step", "size line", "step", "back", "press task", "step", "size action", "step", "back", "run-to end", "back", "step"} {
			if command != "step" && command != "back" {
				p.press(command)
				continue
			}
			foreseen := maps.Clone(p.panels)
			maps.Copy(foreseen, p.Do(widget.Request{Command: "peek " + command}, nil).Panels)
			if diff := cmp.Diff(p.press(command).panels, foreseen); diff != "" {
				t.Fatalf("%s in\n%s\n%s", command, source, diff)
			}
		}
	}
}
