package locale

// StepSentence finds the sentence for an action and what it noted, or returns "".
//
// A key is "step.Owner.method.action.outcome". Actions that several methods share may leave out
// the method, or the owner too, and a key without an outcome covers all that have none of their own.
// A key that begins "event." instead marks a step at which stepping by event stops.
func (c Catalog) StepSentence(owner, method, action, outcome string) (sentence string, event bool) {
	for _, ending := range []string{action + "." + outcome, action} {
		for _, scope := range []string{owner + "." + method + ".", owner + ".", ""} {
			if sentence, ok := c["event."+scope+ending]; ok {
				return sentence, true
			}
			if sentence, ok := c["step."+scope+ending]; ok {
				return sentence, false
			}
		}
	}
	return "", false
}
