package java.util.regex;

/** Turns a regular expression into a backtracking matcher, in which each piece is given the step that follows it. */
final class PatternParser {
	interface Step {
		boolean matches(Matcher matcher, int at);
	}

	interface Piece {
		Step apply(Step next);
	}

	/** A piece that takes one character, and so can repeat without recursion. */
	private record Single(IntPredicate test) implements Piece {
		boolean takes(Matcher matcher, int at) { return at < matcher.text.length() && test.test(matcher.text.charAt(at)); }
		public Step apply(Step next) { return (matcher, at) -> takes(matcher, at) && next.matches(matcher, at + 1); }
	}

	private final String regex;
	private boolean ignoreCase, quoting;
	private int position;
	int groups;

	PatternParser(String regex, boolean ignoreCase) {
		this.regex = regex;
		this.ignoreCase = skip("(?i)") || ignoreCase;
	}

	Piece parse() {
		Piece whole = alternatives();
		if (position < regex.length()) throw error("Unmatched closing ')'", position - 1);
		return whole;
	}

	private boolean skip(String text) {
		if (!regex.startsWith(text, position)) return false;
		position += text.length();
		return true;
	}

	private boolean atOneOf(String chars) { return position < regex.length() && chars.indexOf(regex.charAt(position)) >= 0; }
	private PatternSyntaxException error(String problem, int index) { return new PatternSyntaxException(problem, regex, index); }
	private Error unsupported() { return Jdk.unsupported("Pattern.compile(\"" + regex + "\")"); }

	private Piece alternatives() {
		Piece first = sequence();
		if (!skip("|")) return first;
		Piece rest = alternatives();
		return next -> {
			Step one = first.apply(next), other = rest.apply(next);
			return (matcher, at) -> one.matches(matcher, at) || other.matches(matcher, at);
		};
	}

	private Piece sequence() {
		if (skip(quoting ? "\\E" : "\\Q")) {
			quoting = !quoting;
			return sequence();
		}
		if (position == regex.length() || !quoting && atOneOf("|)")) return next -> next;
		Piece first = quoting ? literal(regex.charAt(position++)) : repeated(atom()), rest = sequence();
		return next -> first.apply(rest.apply(next));
	}

	private Piece repeated(Piece body) {
		if (skip("*")) return repeat(body, 0, Integer.MAX_VALUE);
		if (skip("+")) return repeat(body, 1, Integer.MAX_VALUE);
		if (skip("?")) return repeat(body, 0, 1);
		if (!skip("{")) return body;
		int least = number(-1), most = skip(",") ? number(Integer.MAX_VALUE) : least;
		if (least < 0 || !skip("}")) throw error("Illegal repetition", position);
		return repeat(body, least, most);
	}

	private int number(int absent) {
		int start = position;
		while (atOneOf("0123456789")) position++;
		return position == start ? absent : Integer.parseInt(regex.substring(start, position));
	}

	private Piece repeat(Piece body, int least, int most) {
		boolean lazy = skip("?");
		if (atOneOf("+")) throw unsupported();
		if (!(body instanceof Single single)) return next -> turns(body, least, most, lazy, -1, next);
		return next -> (matcher, at) -> {
			int run = 0;
			while (run < most && single.takes(matcher, at + run)) run++;
			for (int i = least; i <= run; i++) if (next.matches(matcher, at + (lazy ? i : run + least - i))) return true;
			return false;
		};
	}

	private static Step turns(Piece body, int least, int most, boolean lazy, int previous, Step next) {
		return (matcher, at) -> {
			boolean enough = least <= 0;
			if (most == 0 || enough && at == previous) return next.matches(matcher, at);
			return enough && lazy && next.matches(matcher, at)
				|| body.apply(turns(body, least - 1, most - 1, lazy, at, next)).matches(matcher, at)
				|| enough && !lazy && next.matches(matcher, at);
		};
	}

	private Piece atom() {
		if (atOneOf("*+?")) throw error("Dangling meta character '" + regex.charAt(position) + "'", position);
		if (atOneOf("{")) throw error("Illegal repetition", position + 1);
		if (skip("(")) return group();
		if (skip("[")) return new Single(characterClass());
		if (skip(".")) return new Single(c -> "\n\r\u0085\u2028\u2029".indexOf(c) < 0);
		if (skip("^")) return condition((matcher, at) -> at == 0);
		if (skip("$")) return condition((matcher, at) -> at == matcher.text.length() || at == matcher.text.length() - 1 && matcher.text.endsWith("\n"));
		if (skip("\\b")) return condition((matcher, at) -> isWordAt(matcher.text, at - 1) != isWordAt(matcher.text, at));
		IntPredicate named = namedClass();
		return named != null ? new Single(named) : literal(character());
	}

	private Piece literal(char wanted) { return new Single(folded(c -> c == wanted)); }
	private static Piece condition(Step test) { return next -> (matcher, at) -> test.matches(matcher, at) && next.matches(matcher, at); }
	private static boolean isWordAt(String text, int at) { return at >= 0 && at < text.length() && isWord(text.charAt(at)); }
	private static boolean isWord(int c) { return c == '_' || c < 128 && Character.isLetterOrDigit(c); }

	private IntPredicate folded(IntPredicate test) {
		if (!ignoreCase) return test;
		return c -> test.test(c) || c < 128 && Character.isLetter(c) && test.test(c ^ 32);
	}

	private Piece group() {
		if (skip("?:")) return closed();
		if (skip("?=")) return lookAround(false, true);
		if (skip("?!")) return lookAround(false, false);
		if (skip("?<=")) return lookAround(true, true);
		if (skip("?<!")) return lookAround(true, false);
		if (atOneOf("?")) throw unsupported();
		int slot = 2 * ++groups;
		Piece body = closed();
		return next -> marking(slot, body.apply(marking(slot + 1, next)));
	}

	private Piece closed() {
		Piece body = alternatives();
		if (!skip(")")) throw error("Unclosed group", position);
		return body;
	}

	private Piece lookAround(boolean behind, boolean wanted) {
		Piece body = closed();
		return condition((matcher, at) -> {
			Step probe = body.apply((same, end) -> !behind || end == at);
			for (int from = at; from >= (behind ? 0 : at); from--) if (probe.matches(matcher, from)) return wanted;
			return !wanted;
		});
	}

	private static Step marking(int slot, Step next) {
		return (matcher, at) -> {
			int old = matcher.bounds[slot];
			matcher.bounds[slot] = at;
			if (next.matches(matcher, at)) return true;
			matcher.bounds[slot] = old;
			return false;
		};
	}

	private IntPredicate characterClass() {
		boolean negated = skip("^");
		IntPredicate members = member();
		while (!skip("]")) {
			IntPredicate before = members, added = member();
			members = c -> before.test(c) || added.test(c);
		}
		IntPredicate all = folded(members);
		return c -> all.test(c) != negated;
	}

	private IntPredicate member() {
		if (position == regex.length()) throw error("Unclosed character class", position - 1);
		if (atOneOf("[") || skip("&&")) throw unsupported();
		IntPredicate named = namedClass();
		if (named != null) return named;
		char low = character(), high = !regex.startsWith("-]", position) && skip("-") ? character() : low;
		return c -> c >= low && c <= high;
	}

	private IntPredicate namedClass() {
		boolean negated = position + 1 < regex.length() && Character.isUpperCase(regex.charAt(position + 1));
		if (skip("\\d") || skip("\\D")) return c -> (c >= '0' && c <= '9') != negated;
		if (skip("\\s") || skip("\\S")) return c -> (c == ' ' || c >= '\t' && c <= '\r') != negated;
		if (skip("\\w") || skip("\\W")) return c -> isWord(c) != negated;
		return null;
	}

	private char character() {
		if (skip("\\u")) return (char) Integer.parseInt(regex.substring(position, position += 4), 16);
		boolean escaped = skip("\\");
		if (position == regex.length()) throw error("Unescaped trailing backslash", position);
		char c = regex.charAt(position++);
		if (!escaped || c == '_' || !isWord(c)) return c;
		if ("tnrf".indexOf(c) < 0) throw unsupported();
		return "\t\n\r\f".charAt("tnrf".indexOf(c));
	}
}
