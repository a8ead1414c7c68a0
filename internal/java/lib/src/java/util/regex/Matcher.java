package java.util.regex;

public final class Matcher {
	private final Pattern pattern;
	final String text;
	/** The start and end of each group, or -1. */
	final int[] bounds;
	private int searchFrom;
	private boolean wholeText, matched;

	Matcher(Pattern pattern, String text) {
		this.pattern = pattern;
		this.text = text;
		bounds = new int[2 * pattern.groups + 2];
	}

	public boolean matches() { return search(0, 0, true); }
	public boolean lookingAt() { return search(0, 0, false); }
	public boolean find() { return search(searchFrom, text.length(), false); }
	public int groupCount() { return pattern.groups; }
	public int start() { return start(0); }
	public int end() { return end(0); }
	public int start(int group) { return bounds[checked(group)]; }
	public int end(int group) { return bounds[checked(group) + 1]; }
	public String group() { return group(0); }
	public String group(int group) { return start(group) < 0 ? null : text.substring(start(group), end(group)); }
	public String replaceAll(String replacement) { return replace(replacement, Integer.MAX_VALUE); }
	public String replaceFirst(String replacement) { return replace(replacement, 1); }

	private boolean search(int from, int to, boolean whole) {
		Arrays.fill(bounds, -1);
		wholeText = whole;
		while (from <= to && !pattern.start.matches(this, from)) from++;
		matched = from <= to;
		bounds[0] = from;
		if (matched) searchFrom = Math.max(bounds[1], from + 1);
		return matched;
	}

	boolean accepts(int end) {
		bounds[1] = end;
		return !wholeText || end == text.length();
	}

	private int checked(int group) {
		if (!matched) throw new IllegalStateException("No match found");
		if (group < 0 || group > pattern.groups) throw new IndexOutOfBoundsException("No group " + group);
		return 2 * group;
	}

	private String replace(String replacement, int most) {
		StringBuilder result = new StringBuilder();
		int done = searchFrom = 0;
		for (; most > 0 && find(); most--) {
			result.append(text.substring(done, start()));
			expand(replacement, result);
			done = end();
		}
		return result.append(text.substring(done)).toString();
	}

	private void expand(String replacement, StringBuilder result) {
		for (int i = 0; i < replacement.length(); i++) {
			char c = replacement.charAt(i);
			if (c != '\\' && c != '$') {
				result.append(c);
			} else if (++i == replacement.length()) {
				throw new IllegalArgumentException(c == '$' ? "Illegal group reference: group index is missing" : "character to be escaped is missing");
			} else if (c == '\\') {
				result.append(replacement.charAt(i));
			} else if (Character.isDigit(replacement.charAt(i))) {
				result.append(Objects.toString(group(replacement.charAt(i) - '0'), ""));
			} else {
				throw new IllegalArgumentException("Illegal group reference");
			}
		}
	}
}
