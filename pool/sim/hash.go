package sim

import "math/bits"

// Hash digests everything that can affect the rest of the run: reachable objects,
// threads, the output so far, and deadlines relative to now (absolute once the
// program has read the clock). It leaves out labels and the scheduler's preferences.
func (w *World) Hash() uint64 {
	c := w.newTracer()
	h := mix(mix(w.outputDigest, w.identities), Bool(w.Halted != nil))
	if w.clockRead {
		h = mix(h, Word(w.Now))
	}
	for _, root := range w.Roots {
		h = mix(h, Word(c.move(root)))
	}
	for _, t := range w.Threads {
		h = mix(h, t.nameDigest^Word(t.Status)^Word(t.Woken)<<8^Bool(t.Daemon)<<16^Bool(t.Interrupted)<<17^Bool(t.Permit)<<18)
		h = mix(h, Word(c.move(t.Object))<<32^Word(c.move(t.WaitingOn)))
		if t.Status == Waiting {
			h = mix(mix(h, Word(t.next)), w.relative(Word(t.Deadline)))
		}
		for frame := range t.Frames {
			proc := t.ProcAt(frame)
			c.locals = append(c.locals[:0], t.Stack[frame+FrameHeader:][:proc.Layout.Size]...)
			c.moveFrame(c.locals, &proc.Layout)
			h = w.digest(h, proc.digest+Word(t.PCAt(frame)), c.locals, &proc.Layout)
		}
	}
	c.drain(func(t *Type, object []Word) {
		h = w.digest(h, t.digest^object[0]>>32, object[1:], &t.Layout)
	})
	return uint64(h)
}

// digest folds a scratch copy of some words into h. Their chain of rounds starts from
// kind, not from h, so that the processor can work on several objects at once.
func (w *World) digest(h, kind Word, words []Word, layout *Layout) Word {
	for _, i := range layout.Labels {
		words[i] = 0
	}
	for _, i := range layout.Instants {
		words[i] = w.relative(words[i])
	}
	for _, word := range words {
		// This round is much cheaper than mix in WebAssembly, which has no wide multiplication.
		kind = (kind ^ word) * 0x9e3779b97f4a7c15
		kind ^= kind >> 32
	}
	return mix(h, kind)
}

func (w *World) relative(instant Word) Word {
	if instant == 0 || Instant(instant) == Forever {
		return instant
	}
	return instant - Word(w.Now)
}

// mix is one multiply-and-fold round. It has no seed, so hashes agree between machines.
func mix(h, word Word) Word {
	high, low := bits.Mul64(uint64(h^word)^0x2d358dccaa6c78a5, 0x9e3779b97f4a7c15)
	return Word(high^low) + h>>7
}

// foldText gives the same digest however a text is cut into pieces.
func foldText(h Word, text string) Word {
	for i := range len(text) {
		h = (h ^ Word(text[i]) + 1) * 0x100000001b3
	}
	return h
}

func digestOf(text string) Word { return mix(0, foldText(0, text)) }
