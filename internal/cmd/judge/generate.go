package main

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

// statement is a line of a program. In its Java, each of the words in [fillers] stands for a random choice.
type statement struct {
	weight     int
	name, java string
}

var fillers = map[string][]string{
	"$size":   {"0", "1", "1", "2", "2", "3", "4", "5"},
	"$core":   {"1", "1", "2", "3"},
	"$pick":   {"0", "1", "2", "3"},
	"$bool":   {"true", "true", "false"},
	"$hours":  {"1", "2", "3", "4", "5", "6", "7", "8"},
	"$delay":  {"0", "0", "0", "$hours"},
	"$task":   {"lab.task(Lab.Fate.$fate, Lab.OnInterrupt.$heed, $pick)"},
	"$fate":   {"RETURNS", "RETURNS", "RETURNS", "RETURNS", "THROWS", "THROWS", "THROWS_ERROR", "THROWS_CHECKED", "BEFORE_THROWS", "AFTER_THROWS"},
	"$heed":   {"ENDS", "KEEPS_FLAG", "IGNORES"},
	"$policy": {"new ThreadPoolExecutor.$keeping()", "new ThreadPoolExecutor.$keeping()", "new ThreadPoolExecutor.DiscardOldestPolicy()"},
	// DiscardOldestPolicy recurses without end on a queue that stores nothing.
	"$keeping": {"AbortPolicy", "CallerRunsPolicy", "DiscardPolicy"},
	"$storing": {
		"new ArrayBlockingQueue<Runnable>($core)", "new ArrayBlockingQueue<Runnable>($core, true)", "new LinkedBlockingQueue<Runnable>($core)",
		"new LinkedBlockingDeque<Runnable>($core)", "new LinkedBlockingQueue<Runnable>()", "new LinkedTransferQueue<Runnable>()",
		"new PriorityBlockingQueue<Runnable>()", "lab.new EagerQueue()",
	},
	"$queueAndPolicy": {"$storing, $policy", "$storing, $policy", "$storing, $policy", "new SynchronousQueue<Runnable>($bool), new ThreadPoolExecutor.$keeping()"},
	"$bounds":         {"0, 1", "0, 2", "1, 1", "1, 2", "1, 3", "2, 2", "2, 3", "2, 4", "3, 3"},
	"$keepAlive":      {"1", "1", "1", "0"},
	"$factory":        {"", "", "", "", "lab.nullAt = $core;", "lab.throwsAt = $core;"},
}

var anyPool = []statement{
	{24, "release", "lab.release($pick);"},
	{7, "cancel", "lab.cancel(lab.recent($pick), $bool);"},
	{2, "remove", "lab.remove(lab.recent($pick));"},
	{2, "purge", "pool.purge();"},
	{2, "prestart", "lab.show(pool.prestartCoreThread());"},
	{10, "shutdown", "pool.shutdown();"},
	{3, "shutdownNow", "lab.show(lab.tasksOf(pool.shutdownNow().toArray()));"},
}

const unnamed = "lab.named = false; "

// kind is a class of pool: how to make one, and what to do with it. The first statement hands in a task.
type kind struct {
	construct  string
	statements []statement
}

var plain = kind{
	"ThreadPoolExecutor pool = lab.new Hooked($bounds, $keepAlive, $queueAndPolicy); $factory",
	slices.Concat([]statement{
		{26, "execute", "pool.execute($task);"},
		{22, "submit", "pool.submit($task, $pick);"},
		{4, "core", unnamed + "int size = $size; if (lab.canGrowTo(size)) pool.setCorePoolSize(size); lab.show(pool.getCorePoolSize());"},
		{4, "max", unnamed + "pool.setMaximumPoolSize($size); lab.show(pool.getMaximumPoolSize());"},
		{2, "coreTimeOut", unnamed + "pool.allowCoreThreadTimeOut($bool); lab.show(pool.allowsCoreThreadTimeOut());"},
		{3, "expire", unnamed + "lab.expire();"},
		{1, "prestartAll", unnamed + "int size = pool.getCorePoolSize(); " +
			"if (size <= pool.getMaximumPoolSize() && lab.canGrowTo(size)) lab.show(pool.prestartAllCoreThreads());"},
	}, anyPool),
}

// A scheduled task is due either now or long after the program has ended.
var scheduled = kind{
	"ScheduledThreadPoolExecutor pool = new ScheduledThreadPoolExecutor($core, lab, $policy); pool.setKeepAliveTime(1, TimeUnit.DAYS); " + unnamed,
	slices.Concat([]statement{
		{26, "schedule", "lab.keep(pool.schedule($task, $delay, TimeUnit.HOURS));"},
		{8, "fixedRate", "lab.keep(pool.scheduleAtFixedRate($task, $delay, $hours, TimeUnit.HOURS));"},
		{8, "fixedDelay", "lab.keep(pool.scheduleWithFixedDelay($task, $delay, $hours, TimeUnit.HOURS));"},
		{3, "keepPeriodic", "pool.setContinueExistingPeriodicTasksAfterShutdownPolicy($bool);"},
		{3, "keepDelayed", "pool.setExecuteExistingDelayedTasksAfterShutdownPolicy(!$bool);"},
		{3, "removeOnCancel", "pool.setRemoveOnCancelPolicy($bool);"},
	}, anyPool),
}

type generator struct{ *rand.Rand }

// program returns the Java class P<seed>, whose method run prints one line per statement.
func program(seed int) string {
	g := generator{rand.New(rand.NewPCG(uint64(seed), 0))}
	k := plain
	if g.IntN(5) == 0 {
		k = scheduled
	}
	var java strings.Builder
	fmt.Fprintf(&java, "class P%d {\n\tstatic void run() throws Exception {\n\t\tLab lab = new Lab();\n", seed)
	fmt.Fprintf(&java, "\t\t%s\n\t\tlab.pool = pool;\n", g.fill(k.construct))
	s := k.statements[0]
	for left := 10 + g.IntN(25); left > 0; left-- {
		fmt.Fprintf(&java, "\t\ttry { %s } catch (Throwable e) { lab.threw(e); }\n\t\tlab.report(%q);\n", g.fill(s.java), s.name)
		// Little happens in a pool that has been shut down, so that is kept for the end.
		for s = g.choose(k.statements); left > 10 && strings.HasPrefix(s.name, "shutdown"); {
			s = g.choose(k.statements)
		}
	}
	java.WriteString("\t\tlab.finish();\n\t}\n}\n")
	return java.String()
}

func (g generator) choose(statements []statement) statement {
	total := 0
	for _, s := range statements {
		total += s.weight
	}
	i := 0
	for lot := g.IntN(total); lot >= statements[i].weight; i++ {
		lot -= statements[i].weight
	}
	return statements[i]
}

var fillerName = regexp.MustCompile(`\$\w+`)

func (g generator) fill(java string) string {
	return fillerName.ReplaceAllStringFunc(java, func(name string) string {
		return g.fill(fillers[name][g.IntN(len(fillers[name]))])
	})
}
