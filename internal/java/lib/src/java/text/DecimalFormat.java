package java.text;

/** Handles one pattern of digits, grouping, a fraction and a percent sign, with text around it. */
public class DecimalFormat {
	private final String prefix, whole, fraction, suffix;

	public DecimalFormat(String pattern) {
		Matcher parts = Pattern.compile("([^#0,.;']*)([#0,]*)\\.?([#0]*)([^#0,.;'E]*)").matcher(pattern);
		if (!parts.matches()) throw Jdk.unsupported("new DecimalFormat(\"" + pattern + "\")");
		prefix = parts.group(1);
		whole = parts.group(2);
		fraction = parts.group(3);
		suffix = parts.group(4);
	}

	public String format(long value) { return written(value < 0, Long.toUnsignedString(Math.abs(value) * scale(), 10) + "." + "0".repeat(fraction.length())); }
	public String format(Object value) { return value instanceof Long whole ? format(whole.longValue()) : format(((Number) value).doubleValue()); }

	public String format(double value) {
		if (!Double.isFinite(value)) throw Jdk.unsupported("DecimalFormat.format(" + value + ")");
		return written(Double.compare(value, 0) < 0, Formatter.digits(Math.abs(value) * scale(), 'f', fraction.length(), false) + ".");
	}

	private int scale() { return (prefix + suffix).contains("%") ? 100 : 1; }
	private static int zerosIn(String part) { return part.length() - part.replace("0", "").length(); }

	private String written(boolean negative, String digits) {
		String[] parts = digits.split("\\.", -1);
		String before = parts[0], after = parts[1];
		int least = Math.max(zerosIn(fraction), whole.isEmpty() ? 1 : 0);
		while (after.length() > least && after.endsWith("0")) after = after.substring(0, after.length() - 1);
		if (before.equals("0") && !after.isEmpty() && zerosIn(whole) == 0 && least > 0) before = "";
		before = "0".repeat(Math.max(0, zerosIn(whole) - before.length())) + before;
		if (whole.contains(",")) before = Formatter.grouped(before, whole.length() - 1 - whole.lastIndexOf(','));
		return (negative ? "-" : "") + prefix + before + (after.isEmpty() ? "" : ".") + after + suffix;
	}
}
