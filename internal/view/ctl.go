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
	states := group("states")
	for state := pool.Running; state <= pool.Terminated; state++ {
		states.add(leaf("state", state.String()).when(state == now.State(), "current").when(state < now.State(), "past"))
	}
	stateBits, countBits := group("bit-field").when(true, "of-state"), group("bit-field").when(true, "of-count")
	for bit := 31; bit >= 0; bit-- {
		set := now>>bit&1 == 1
		item := leaf("bit", number(now>>bit&1)).when(set, "one").when((now^before)>>bit&1 == 1, "changed")
		if bit >= pool.CountBits {
			stateBits.add(item)
		} else {
			countBits.add(item)
		}
	}
	bits := group("bits", stateBits, countBits)
	bits.Label = fmt.Sprintf("%03b %029b", uint32(now)>>pool.CountBits, now.Count())
	return []Item{
		group("ctl-head", leaf("heading", "ctl"), leaf("ctl-value", fmt.Sprintf("0x%08X = %d", uint32(now), int32(now))), states),
		bits,
		group("decoded",
			s.decoded("ctl.state", before.State().String(), now.State().String()).when(true, "of-state"),
			s.decoded("ctl.count", number(before.Count()), number(now.Count())).when(true, "of-count")),
	}
}

func (s *Scene) decoded(key, before, now string) Item {
	value := now
	if before != now {
		value = before + " → " + now
	}
	return group("ctl-field", leaf("note", s.say(key)), leaf("strong", value)).when(before != now, "changed")
}
