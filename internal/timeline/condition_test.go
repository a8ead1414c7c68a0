package timeline_test

import (
	"strings"
	"testing"

	"poolscope/internal/timeline"
	"poolscope/pool"
)

// At its end this program has a terminated pool, and one with an idle worker, a stuck worker and nothing queued.
const twoPools = `var first = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new SynchronousQueue<>(), new ThreadPoolExecutor.DiscardPolicy());
first.submit(() -> { Thread.sleep(1500); return 1 / 0; });
first.execute(() -> {});
first.shutdown();
var second = new ThreadPoolExecutor(2, 5, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
second.execute(() -> LockSupport.park());
second.execute(() -> System.out.println("a = b"));`

func TestConditions(t *testing.T) {
	run := recorded(t, twoPools)
	run.Seek(run.Len())
	for want, conditions := range map[bool]string{
		true: `state=TERMINATED; p1.workers=0&largest=1; p2.state!=SHUTDOWN; p2.count=2 & p2.busy=1 & p2.idle>=1; p2.core<3&p2.max>4&p2.queued<=0
			tasks=4; done=1; failed=1; rejected!=0; task-2=rejected; task-3=started; task-9!=done; time=1500; jdk=25; end=stuck
			thread:main=TERMINATED; thread:thread-1=TERMINATED; thread:pool-2-thread-1=WAITING; output~a = b\n; output!~c; step=execute.reject`,
		false: `state=RUNNING; p2.workers<2; p2.workers>2; p2.workers!=2; p3.workers=0; done=1&failed=0; task-1=done; end=idle; end!=stuck
			thread:nobody!=NEW; output~b\nc; output!~a; step=addWorker.count-up.lost; step!=execute.reject`,
	} {
		for text := range strings.FieldsFuncSeq(conditions, func(r rune) bool { return r == ';' || r == '\n' }) {
			if condition, err := timeline.ParseCondition(text); err != nil || condition.Holds(run) != want {
				t.Errorf("%s is not %v: %v", text, want, err)
			}
		}
	}
}

func TestMisspeltConditionsAreRefused(t *testing.T) {
	for _, text := range []string{
		"", "workers", "workers=", "workers=two", "workers!2", "workers~2", "worker=2", "workers=1&", "=1", "p0.workers=1", "px.workers=1", "p2.done=1",
		"state!=running", "state<STOP", "task-x=done", "task-1!=finished", "thread:main!=waiting", "end!=over", "output=a",
	} {
		if _, err := timeline.ParseCondition(text); err == nil {
			t.Errorf("%q is accepted", text)
		}
	}
}

func FuzzCondition(f *testing.F) {
	run := recorded(f, twoPools)
	f.Add(`p2.busy>=1&task-3!=done&thread:main=NEW&output!~\n&step=a.b&end=idle&state=STOP`, uint8(200))
	f.Fuzz(func(t *testing.T, text string, position uint8) {
		condition, err := timeline.ParseCondition(text)
		if err != nil {
			return
		}
		run.Seek(int(position))
		condition.HoldsOfCtl(pool.Ctl(position) << 24)
		each := true
		for part := range strings.SplitSeq(text, "&") {
			term, _ := timeline.ParseCondition(part)
			each = each && term.Holds(run)
		}
		if condition.Holds(run) != each {
			t.Error("the whole differs from its terms")
		}
	})
}
