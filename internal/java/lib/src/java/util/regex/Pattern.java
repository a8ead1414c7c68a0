package java.util.regex;

public final class Pattern {
	public static final int CASE_INSENSITIVE = 2;

	private final String regex;
	final PatternParser.Step start;
	final int groups;

	private Pattern(String regex, int flags) {
		if ((flags & ~CASE_INSENSITIVE) != 0) throw Jdk.unsupported("Pattern.compile(\"" + regex + "\", " + flags + ")");
		this.regex = regex;
		if (flags == 0 && regex.length() == 1 && "\\.$|()[{^?*+".indexOf(regex.charAt(0)) < 0) {
			// The usual argument of split needs no parser.
			start = (matcher, at) -> matcher.text.startsWith(regex, at) && matcher.accepts(at + 1);
			groups = 0;
			return;
		}
		PatternParser parser = new PatternParser(regex, flags != 0);
		start = parser.parse().apply((matcher, at) -> matcher.accepts(at));
		groups = parser.groups;
	}

	public static Pattern compile(String regex) { return new Pattern(regex, 0); }
	public static Pattern compile(String regex, int flags) { return new Pattern(regex, flags); }
	public static boolean matches(String regex, CharSequence text) { return compile(regex).matcher(text).matches(); }
	public static String quote(String text) { return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E"; }

	public Matcher matcher(CharSequence text) { return new Matcher(this, text.toString()); }
	public String pattern() { return regex; }
	public String toString() { return regex; }
	public String[] split(CharSequence text) { return split(text, 0); }

	public String[] split(CharSequence input, int limit) {
		Matcher matcher = matcher(input);
		Ring<String> parts = new Ring<>();
		int done = 0;
		while ((limit <= 0 || parts.size() < limit - 1) && matcher.find()) {
			if (matcher.end() == 0) continue;
			parts.add(matcher.text.substring(done, matcher.start()));
			done = matcher.end();
		}
		parts.add(matcher.text.substring(done));
		while (limit == 0 && done > 0 && "".equals(parts.peekLast())) parts.pollLast();
		return parts.toArray(new String[0]);
	}
}
