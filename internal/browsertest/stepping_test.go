package browsertest

import (
	"slices"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestFirstVisitIsSimple(t *testing.T) {
	p := newTab(t).visit("en/play/")
	p.sentence().says(english["start"])
	p.region("ctl").says("RUNNING")
	p.region("Workers").says("Workers")
	p.region("Queue").says("ArrayBlockingQueue")
	p.region("Output").says()
	p.shows(".listing, .threads, .lanes, .main-lock")

	p.showInternals()
	p.reload()
	expect(p, "internals after a reload", len(p.texts(".listing, .threads, .lanes, .main-lock")), 4)
}

func TestPictureFollowsTheTasks(t *testing.T) {
	p := playground(t, fourWays)
	p.showInternals()
	p.stepUntil(".worker")
	p.region("ctl").says("0xE0000001", "0 → 1")
	expect(p, "bits", len(p.texts(".bit")), 32)
	p.shows(".bit.changed", "1")

	p.stepUntil(".outcome.rejected .chip")
	p.shows(".workers .chip", "1", "3")
	p.shows(".queue .chip", "2")
	p.shows(".outcome.rejected .chip", "4")
	p.region("Workers").says("running task 1", "TIMED_WAITING", english["lock.2"], english["flag.clear"], english["mainLock.free"])
	p.region("Queue").says("1/1")
	expect(p, "lanes", len(p.texts(".lane")), 3)

	p.prints(fourWaysOutput)
	p.region("Output").says("rejected 4", "done 2")
	p.shows(".outcome.done .chip", "1", "3", "2")
	p.shows(".state.current", "TERMINATED")
	p.sentence().says(english["ending.exited"])
}

func TestBackRetracesStep(t *testing.T) {
	p := playground(t, fourWays)
	step, back := p.button("Step"), p.button("Back")
	var pictures [][]string
	for ask[bool](step, `e.ariaDisabled === "false"`) {
		pictures = append(pictures, p.picture())
		step.click()
	}
	expect(p, "output", p.stdout(), fourWaysOutput)
	for _, picture := range slices.Backward(pictures) {
		back.click()
		expect(p, "picture", p.picture(), picture)
	}
	expect(p, "Back is disabled at the start", ask[string](back, "e.ariaDisabled"), "true")

	step.click()
	p.button("Reset").click()
	expect(p, "picture after Reset", p.picture(), pictures[0])
}

func TestPlay(t *testing.T) {
	p := playground(t, fourWays)
	p.button("Play").click()
	p.button("Pause").click()
	p.shows(".playing")
	if p.position() == 0 {
		t.Fatal("Play did not move")
	}

	p.named("combobox", english["speed"]).choose("80×")
	for range 2 { // At the end, Play starts again.
		p.button("Play").poke()
		p.await(`!$(".playing")`)
		expect(p, "output", p.stdout(), fourWaysOutput)
	}
}

func TestScrubbing(t *testing.T) {
	p := playground(t, fourWays)
	scrubber := p.named("slider", english["scrub"])
	scrubber.drag(0.01, 1)
	expect(p, "output at the right end", p.stdout(), fourWaysOutput)
	scrubber.clickAt(0.4)
	expect(p, "output on the way", p.stdout(), "rejected 4\n")

	p.showInternals()
	p.find(".lane-track").drag(0.9, 0)
	expect(p, "position after dragging the lanes", p.position(), 0)
}

func TestStepSizes(t *testing.T) {
	p := playground(t, fourWays)
	p.button("action").click()
	for want := range 4 {
		expect(p, "position by action", p.position(), want)
		p.button("Step").click()
	}

	p.button("Reset").click()
	p.button("line").click()
	p.stepUntil(".mark.current[data-key='3']")
	p.sentence().says("line 3", "int id = i;")
	p.shows(".worker")
	p.stepUntil(".mark.current[data-key='5']")
	p.shows(".workers .chip", "1")

	p.button("Reset").click()
	p.button("event").click()
	p.stepUntil(".queue .chip")
	p.sentence().says("task 2")
	p.shows(".sizes [aria-pressed=true]", "event")
}

func TestKeys(t *testing.T) {
	p := playground(t, fourWays)
	p.press("3" + kb.ArrowRight + kb.ArrowRight + kb.ArrowRight + kb.ArrowLeft)
	expect(p, "position", p.position(), 2)
	p.press("1j")
	p.shows(".outcome.rejected .chip", "4")
	p.press("c")
	p.shows(".state.current", "SHUTDOWN")
	p.press(kb.Home)
	expect(p, "position after Home", p.position(), 0)
	p.press("i")
	p.region(english["threads"]).says("main")

	p.press("+++-")
	expect(p, "speed", p.find(".speed").value(), "4")
	p.strike("++ ")
	p.await(`!$(".playing")`)
	expect(p, "output after Space", p.stdout(), fourWaysOutput)

	p.press("?")
	p.find("#keys").says(english["keys.escape"])
	p.press(kb.Escape)
	p.shows("#keys")
}

const race = `Thread rival = new Thread(() -> System.out.println("rival"), "rival");
rival.start();
System.out.println("main");`

func TestChoosingAThread(t *testing.T) {
	p := playground(t, race)
	p.showInternals()
	p.prints("main\nrival\n")

	p.press(kb.Home + "3")
	pick := english.Format("pick.label", "rival")
	p.stepUntil(".pick[aria-label='" + pick + "']")
	p.button(pick).click()
	p.prints("rival\nmain\n")

	p.button(english["departures.clear"]).click()
	p.prints("main\nrival\n")
}

func TestBreakpoints(t *testing.T) {
	p := playground(t, fourWays)
	p.showInternals()
	gutter := p.find(".lines .line:nth-child(7)")
	gutter.clickAt(0.02)
	p.runTo("breakpoint")
	p.find(".mark.current.breakpoint[data-key='7']").says("id = 4")
	p.region(english["threads"]).says("line 7", "i = 4", "TIMED_WAITING")

	stop := p.position()
	p.press(kb.Home + "+++++")
	p.button("Play").poke()
	p.await(`!$(".playing")`)
	expect(p, "where Play pauses", p.position(), stop)

	gutter.clickAt(0.02)
	p.press(kb.Home)
	p.runTo("breakpoint")
	p.sentence().says(english["run-to.none"])

	p.find(".listing button.number").click()
	for _, id := range []string{"id = 1", "id = 2"} {
		p.runTo("breakpoint")
		p.find(".listing .row.current .breakpoint").says()
		p.region(english["threads"]).says(id)
	}
}

func TestStoryOfATask(t *testing.T) {
	p := playground(t, fourWays)
	p.runTo("rejection")
	p.button("task 2").click()
	p.shows(".chapter strong", "Submitted", "Queued", "Given to a worker", "Started", "Done")
	p.find(".chapter:last-child").click()
	p.shows(".outcome.done .chip", "1", "3", "2")
	p.button(english["close"]).click()
	p.shows(".chapter")
}

func TestButtons(t *testing.T) {
	p := playground(t, emptyPool)
	for range 4 {
		p.button(english["press.task"]).click()
	}
	p.shows(".queue .chip", "2")
	p.shows(".outcome.rejected .chip", "4")
	expect(p, "program", p.editor().value(), emptyPool)

	p.button(english["press.resize"]).click()
	p.named("spinbutton", "corePoolSize").fill("3")
	p.named("spinbutton", "maximumPoolSize").fill("4")
	p.press(kb.Enter)
	p.region("Workers").says("core 3", "max 4")

	p.button(english["press.failing"]).click()
	p.button(english["press.shutdown"]).click()
	p.shows(".state.current", "SHUTDOWN")
	p.toEnd()
	p.shows(".state.current", "TERMINATED")
	p.shows(".outcome.failed .chip", "5")
	p.region("Output").says("IllegalStateException: boom")

	p.button(english["departures.clear"]).click()
	p.press("tt")
	p.button(english["press.shutdownNow"]).click()
	p.toEnd()
	p.shows(".outcome.returned .chip", "2")
}
