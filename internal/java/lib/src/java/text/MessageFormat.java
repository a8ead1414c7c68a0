package java.text;

public class MessageFormat {
	private MessageFormat() {}

	/** Only plain places such as {0} are modelled. */
	public static String format(String pattern, Object... args) {
		StringBuilder text = new StringBuilder();
		boolean quoted = false;
		for (int at = 0; at < pattern.length(); at++) {
			char c = pattern.charAt(at);
			if (pattern.startsWith("''", at)) {
				text.append(pattern.charAt(at++));
			} else if (c == '\'') {
				quoted = !quoted;
			} else if (c != '{' || quoted) {
				text.append(c);
			} else {
				String place = pattern.substring(at, Math.max(at, pattern.indexOf('}', at)));
				if (!place.matches("\\{\\d+")) throw Jdk.unsupported("MessageFormat.format(\"" + pattern + "\")");
				int index = Integer.parseInt(place.substring(1));
				text.append(index < args.length ? shown(args[index]) : place + "}");
				at += place.length();
			}
		}
		return text.toString();
	}

	private static String shown(Object value) {
		if (value instanceof Number) return new DecimalFormat("#,##0.###").format(value);
		return value instanceof Date ? DateFormat.getInstance().format(value) : String.valueOf(value);
	}
}
