package compile

import "poolscope/internal/java/ir"

// The library takes no steps, so its smallest methods need no frames. Every box goes through both kinds below.

// statementsOf returns the statements of a library method, without the blocks around them.
func statementsOf(method *ir.Method) []ir.Stmt {
	if method.Owner.User || method.Body == nil {
		return nil
	}
	body, err := method.Body()
	if err != nil {
		return nil
	}
	return flatten(nil, body.Block)
}

func flatten(list []ir.Stmt, s ir.Stmt) []ir.Stmt {
	block, isBlock := s.(*ir.Block)
	if !isBlock {
		return append(list, s)
	}
	for _, inner := range block.Stmts {
		list = flatten(list, inner)
	}
	return list
}

// doesNothing reports whether a constructor only calls others that do nothing, as Object's does.
func doesNothing(constructor *ir.Method) bool {
	if constructor.Name != "<init>" || len(constructor.Params) > 0 {
		return false
	}
	for _, s := range statementsOf(constructor) {
		eval, isEval := s.(*ir.Eval)
		if !isEval {
			_, returns := s.(*ir.Return)
			return returns
		}
		if call, isCall := eval.X.(*ir.Call); !isCall || !doesNothing(call.Method) {
			break
		}
	}
	return false
}

// fieldReadBy returns the field of its receiver that a call only returns, or nil.
func fieldReadBy(call *ir.Call) *ir.Field {
	if call.Virtual || len(call.Args) != 1 || call.Method.Flags.Has(ir.Static) {
		return nil
	}
	if statements := statementsOf(call.Method); len(statements) > 0 {
		if only, returns := statements[0].(*ir.Return); returns {
			if get, reads := only.Value.(*ir.Get); reads && !get.Field.Flags.Has(ir.Volatile) {
				if _, ofReceiver := get.Object.(*ir.Local); ofReceiver {
					return get.Field
				}
			}
		}
	}
	return nil
}
