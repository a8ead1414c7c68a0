package java.text;

/** Keeps the time it is working on in a field, so threads that share one get each other's dates, as on a JVM. */
public class SimpleDateFormat extends DateFormat {
	private String pattern;
	private volatile long working;

	public SimpleDateFormat() { this("M/d/yy" + thenTime("h:mm")); }
	public SimpleDateFormat(String pattern) { this.pattern = Objects.requireNonNull(pattern); }
	public SimpleDateFormat(String pattern, Locale locale) { this(locale.checked(pattern)); }

	public void applyPattern(String pattern) { this.pattern = pattern; }
	public String toPattern() { return pattern; }
	public boolean equals(Object other) { return other instanceof SimpleDateFormat format && pattern.equals(format.pattern); }
	public int hashCode() { return pattern.hashCode(); }

	public String format(Date date) {
		working = date.getTime();
		return DatePattern.format(pattern, new Date(working).civil(), false);
	}

	public Date parse(String text) throws ParseException {
		StringBuilder regex = new StringBuilder(), letters = new StringBuilder();
		DatePattern.scan(pattern, field -> {
			if ("yyyy MM dd HH mm ss SSS".indexOf(field) < 0 || field.equals("yy")) throw Jdk.unsupported("SimpleDateFormat.parse: " + field);
			regex.append("(\\d{1," + Math.max(2, field.length()) + "})");
			letters.append(field.charAt(0));
		}, literal -> regex.append(Pattern.quote(literal)));
		// A field has a width only where another follows at once.
		Matcher found = Pattern.compile(regex.toString().replaceAll("\\{1,\\d}\\)($|[^(])", "+)$1")).matcher(text);
		if (!found.lookingAt()) throw new ParseException("Unparseable date: \"" + text + "\"", 0);
		int[] fields = {1970, 1, 1, 0, 0, 0, 0};
		for (int i = 0; i < letters.length(); i++) fields["yMdHmsS".indexOf(letters.charAt(i))] = Integer.parseInt(found.group(i + 1));
		working = Calendar.millisOf(fields);
		return new Date(working);
	}
}
