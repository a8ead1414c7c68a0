package check

// A state says which variables are assigned at a point of the code: on every path, and on some path.
type state struct {
	unreachable bool
	sure, maybe slotSet
}

var unreached = state{unreachable: true}

func (s state) isAssigned(slot int) bool { return s.unreachable || s.sure.has(slot) }

func (s state) assigning(slot int) state {
	if s.unreachable {
		return s
	}
	return state{sure: s.sure.with(slot), maybe: s.maybe.with(slot)}
}

// join is the state where two paths meet.
func (s state) join(other state) state {
	switch {
	case s.unreachable:
		return other
	case other.unreachable:
		return s
	}
	return state{sure: s.sure.intersection(other.sure), maybe: s.maybe.union(other.maybe)}
}

// then is the state after a finally block that ends in the state after.
func (s state) then(after state) state {
	if s.unreachable || after.unreachable {
		return unreached
	}
	return state{sure: s.sure.union(after.sure), maybe: after.maybe}
}

// A slotSet is a set of bits that never changes once it is made.
type slotSet []uint64

func (s slotSet) has(slot int) bool { return slot/64 < len(s) && s[slot/64]>>(slot%64)&1 != 0 }

func (s slotSet) with(slot int) slotSet {
	if s.has(slot) {
		return s
	}
	result := make(slotSet, max(len(s), slot/64+1))
	copy(result, s)
	result[slot/64] |= 1 << (slot % 64)
	return result
}

func (s slotSet) union(other slotSet) slotSet {
	result := make(slotSet, max(len(s), len(other)))
	copy(result, s)
	for i, word := range other {
		result[i] |= word
	}
	return result
}

func (s slotSet) intersection(other slotSet) slotSet {
	result := make(slotSet, min(len(s), len(other)))
	for i := range result {
		result[i] = s[i] & other[i]
	}
	return result
}
