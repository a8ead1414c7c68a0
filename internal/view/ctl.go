package view

import (
	"fmt"

	"poolscope/pool"
)

func (s *Scene) ctl() []Item {
	if s.shown == nil {
		return []Item{leaf("heading", "ctl"), leaf("note", s.say("pool.none"))}
	}
	now := s.shown.Ctl
	before, existed := s.run.CtlAt(s.shown.Root, s.run.Before(s.position, s.Size))
	if !existed {
		before = now
	}
	return s.drawCtl(before, now, false)
}

// Bits is a ctl of no pool, which the learner changes: each bit and each state is a button.
func (w Words) Bits(before, now pool.Ctl) []Item {
	running := now < 0
	tests := group("ctl-tests",
		Item{Kind: "button", Text: "c + 1", Command: "bits " + number(now+1)},
		Item{Kind: "button", Text: "c - 1", Command: "bits " + number(now-1)},
		group("source", plain("isRunning(c) = c < 0 = "), leaf("live", fmt.Sprint(running))),
		group("source", plain("workerCountOf(c) = c & 0x1FFFFFFF = "), leaf("live", number(now.Count()))))
	return append(w.drawCtl(before, now, true), tests)
}

func (w Words) drawCtl(before, now pool.Ctl, changeable bool) []Item {
	states := group("states")
	for state := pool.Running; state <= pool.Terminated; state++ {
		item := leaf("state", state.String()).when(state == now.State(), "current")
		if changeable {
			item.Command = "bits " + number(pool.Ctl(state)<<pool.CountBits|pool.Ctl(now.Count()))
		}
		states.add(item)
	}
	stateBits, countBits := Item{Kind: "bit-field", State: "of-state"}, Item{Kind: "bit-field", State: "of-count"}
	for bit := 31; bit >= 0; bit-- {
		item := leaf("bit", number(now>>bit&1)).when(now>>bit&1 == 1, "one").when((now^before)>>bit&1 == 1, "changed")
		if changeable {
			item.Command, item.Label = "bits "+number(now^pool.Ctl(uint32(1)<<bit)), w.say("ctl.bit", number(bit), item.Text)
		}
		if bit >= pool.CountBits {
			stateBits.add(item)
		} else {
			countBits.add(item)
		}
	}
	bits := group("bits", stateBits, countBits)
	if !changeable {
		bits.Label = fmt.Sprintf("%03b %029b", uint32(now)>>pool.CountBits, now.Count())
	}
	return []Item{
		group("ctl-head", leaf("heading", "ctl"), leaf("ctl-value", fmt.Sprintf("0x%08X = %d", uint32(now), int32(now))), states),
		bits,
		group("decoded",
			w.decoded("ctl.state", before.State().String(), now.State().String()).when(true, "of-state"),
			w.decoded("ctl.count", number(before.Count()), number(now.Count())).when(true, "of-count")),
	}
}

func (w Words) decoded(key, before, now string) Item {
	value := now
	if before != now {
		value = before + " → " + now
	}
	return group("ctl-field", leaf("note", w.say(key)), leaf("strong", value)).when(before != now, "changed")
}
