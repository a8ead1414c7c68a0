package java.text;

/** The pattern letters of SimpleDateFormat and, where modern is set, of DateTimeFormatter. */
final class DatePattern {
	/** Passes on each run of a letter as a field, and all else as literal text. */
	static void scan(String pattern, Consumer<String> field, Consumer<String> literal) {
		boolean quoted = false;
		for (int at = 0, end; at < pattern.length(); at = end) {
			char c = pattern.charAt(at);
			end = at + 1;
			if (c == '\'') {
				if (pattern.startsWith("'", end)) literal.accept(pattern.substring(end, ++end));
				else quoted = !quoted;
			} else if (quoted || c > 'z' || !Character.isLetter(c)) {
				literal.accept(pattern.substring(at, end));
			} else {
				while (end < pattern.length() && pattern.charAt(end) == c) end++;
				field.accept(pattern.substring(at, end));
			}
		}
	}

	static String format(String pattern, Civil time, boolean modern) {
		StringBuilder text = new StringBuilder();
		scan(pattern, field -> text.append(field(field, time, modern)), literal -> text.append(literal));
		return text.toString();
	}

	private static String field(String letters, Civil time, boolean modern) {
		int width = letters.length();
		return switch (letters.charAt(0)) {
			case 'y' -> Jdk.zeroPadded(width == 2 ? time.year % 100 : time.year, width);
			case 'Y' -> field("y".repeat(width), new Civil(Duration.ofDays(time.epochDay + 6 - time.dayOfWeek().getValue() % 7)), modern);
			case 'M' -> width < 3 ? Jdk.zeroPadded(time.month, width) : name(Month.of(time.month).name(), width);
			case 'E' -> name(time.dayOfWeek().name(), width);
			case 'd' -> Jdk.zeroPadded(time.day, width);
			case 'D' -> Jdk.zeroPadded(time.dayOfYear(), width);
			case 'H' -> Jdk.zeroPadded(time.hour, width);
			case 'h' -> Jdk.zeroPadded((time.hour + 11) % 12 + 1, width);
			case 'm' -> Jdk.zeroPadded(time.minute, width);
			case 's' -> Jdk.zeroPadded(time.second, width);
			case 'S' -> modern ? Jdk.zeroPadded(time.nano, 9).substring(0, width) : Jdk.zeroPadded(time.nano / 1_000_000, width);
			case 'a' -> time.hour < 12 ? "AM" : "PM";
			case 'z' -> "UTC";
			case 'Z' -> "+0000";
			case 'X' -> "Z";
			default -> throw Jdk.unsupported((modern ? "DateTimeFormatter.ofPattern" : "new SimpleDateFormat") + "(\"" + letters + "\")");
		};
	}

	private static String name(String full, int width) { return full.charAt(0) + full.substring(1, width > 3 ? full.length() : 3).toLowerCase(); }

	/** Formats a Long, a Date or a Moment for String.format's %t and a letter. */
	static String convert(char letter, Object value) {
		int index = "HIMSLYymdTRFDBbAarc".indexOf(letter);
		if (index < 0) throw Jdk.unsupported("String.format(\"%t" + letter + "\")");
		String patterns = "HH,hh,mm,ss,SSS,yyyy,yy,MM,dd,HH:mm:ss,HH:mm,yyyy-MM-dd,MM/dd/yy,MMMM,MMM,EEEE,EEE,hh:mm:ss a," + Date.PATTERN;
		Civil time = value instanceof Moment<?> moment ? moment.civil() : (value instanceof Date date ? date : new Date((Long) value)).civil();
		return format(patterns.split(",")[index], time, false);
	}
}
