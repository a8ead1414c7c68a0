package java.util;

/** One conversion of String.format, such as %-8.2f. */
final class Formatter {
	private final String format;
	private final int start;
	private int at, argument, width, precision = -1;
	private String flags = "";
	private char conversion;

	static String format(String format, Object[] args) {
		StringBuilder text = new StringBuilder();
		int done = 0, next = 0, last = -1;
		for (int start; (start = format.indexOf("%", done)) >= 0; ) {
			Formatter part = new Formatter(format, start);
			text.append(format.slice(done, start));
			done = part.at;
			if (part.conversion == 'n' || part.conversion == '%') {
				text.append(part.conversion == 'n' ? "\n" : System.jdk() == 8 ? "%" : part.justified("%"));
				continue;
			}
			if (!part.has('<')) last = part.argument > 0 ? part.argument - 1 : next++;
			if (last < 0 || args != null && last >= args.length) throw new MissingFormatArgumentException("Format specifier '" + part + "'");
			String shown = part.convert(args == null ? null : args[last]);
			text.append(part.justified(part.conversion < 'a' ? shown.toUpperCase() : shown));
		}
		return text.append(format.substring(done)).toString();
	}

	private Formatter(String format, int start) {
		this.format = format;
		this.start = start;
		at = start + 1;
		argument = number();
		if (!skip('$')) {
			argument = 0;
			at = start + 1;
		}
		while ("-#+ 0,(<".indexOf(peek()) >= 0) flags += format.charAt(at++);
		width = number();
		if (skip('.')) precision = number();
		conversion = peek();
		at += conversion == 't' || conversion == 'T' ? 2 : 1;
		if ("sSdfeExXocCbBhHtTn%".indexOf(conversion) < 0 || at > format.length()) {
			if ("gGaA".indexOf(conversion) >= 0) throw Jdk.unsupported("String.format(\"" + this + "\")");
			char culprit = Character.isLetter(conversion) ? conversion : format.charAt(Math.min(start + 1, format.length() - 1));
			throw new UnknownFormatConversionException("Conversion = '" + culprit + "'");
		}
		if (width == 0 && (has('-') || has('0'))) throw new MissingFormatWidthException(toString());
		if (precision >= 0 && "dxXoc".indexOf(conversion) >= 0) throw new IllegalFormatPrecisionException("" + precision);
		for (int i = 0; i < flags.length(); i++) {
			if ("sSbBcC".indexOf(conversion) >= 0 && "+ 0,(".indexOf(flags.charAt(i)) >= 0) {
				throw new FormatFlagsConversionMismatchException("Conversion = " + Character.toLowerCase(conversion) + ", Flags = " + flags.charAt(i));
			}
		}
	}

	public String toString() { return format.slice(start, at); }

	private char peek() { return at < format.length() ? format.charAt(at) : 0; }
	private boolean has(char flag) { return !flags.isEmpty() && flags.indexOf(flag) >= 0; }

	private boolean skip(char c) {
		if (peek() != c) return false;
		at++;
		return true;
	}

	private int number() {
		int value = 0;
		while (peek() >= '0' && peek() <= '9') value = 10 * value + format.charAt(at++) - '0';
		return value;
	}

	private String convert(Object value) {
		char kind = Character.toLowerCase(conversion);
		if (kind == 'b') return clipped(value instanceof Boolean ? value.toString() : String.valueOf(value != null));
		if (kind == 's' || value == null) return clipped(String.valueOf(value));
		if (kind == 'h') return Integer.toHexString(value.hashCode());
		int bits = value instanceof Long ? 64 : value instanceof Integer ? 32 : value instanceof Short ? 16 : value instanceof Byte ? 8 : 0;
		if (kind == 'c' && value instanceof Character) return value.toString();
		if (kind == 't' && (bits == 64 || value instanceof Date || value instanceof Temporal)) return DatePattern.convert(format.charAt(at - 1), value);
		if ((kind == 'f' || kind == 'e') && (value instanceof Double || value instanceof Float)) return floating(((Number) value).doubleValue(), kind);
		if (kind == 'd' && value instanceof BigInteger big) return signed(big.signum() < 0, big.abs().toString());
		if (kind == 'f' && value instanceof BigDecimal big) return signed(big.signum() < 0, big.abs().setScale(places(), RoundingMode.HALF_UP).toPlainString());
		if (bits == 0 || "cdxo".indexOf(kind) < 0) throw new IllegalFormatConversionException(kind + " != " + value.getClass().getName());
		long number = ((Number) value).longValue();
		if (kind == 'c') return String.valueOf((char) number);
		if (kind == 'd') return signed(number < 0, Long.toUnsignedString(Math.abs(number), 10));
		return filled(!has('#') ? "" : kind == 'x' ? "0x" : "0", Long.toUnsignedString(number & -1L >>> 64 - bits, kind == 'x' ? 16 : 8), "");
	}

	private int places() { return precision < 0 ? 6 : precision; }

	private String floating(double value, char kind) {
		if (!Double.isFinite(value)) return (value > 0 && has('+') ? "+" : "") + value;
		return signed(Double.compare(value, 0) < 0, digits(Math.abs(value), kind, places(), true));
	}

	/** Writes a magnitude in the style 'f' or 'e'. Half up rounds its shortest digits; otherwise its exact value is rounded. */
	static native String digits(double magnitude, char style, int precision, boolean halfUp);

	static String grouped(String digits, int size) {
		StringBuilder text = new StringBuilder(digits);
		for (int at = (digits + ".").indexOf('.') - size; at > 0; at -= size) text.insert(at, ',');
		return text.toString();
	}

	private String signed(boolean negative, String digits) {
		if (has(',')) digits = grouped(digits, 3);
		if (negative && has('(')) return filled("(", digits, ")");
		return filled(negative ? "-" : has('+') ? "+" : has(' ') ? " " : "", digits, "");
	}

	private String filled(String before, String digits, String after) {
		return before + (has('0') ? padding("0", before + digits + after) : "") + digits + after;
	}

	private String clipped(String text) { return precision >= 0 && precision < text.length() ? text.slice(0, precision) : text; }
	private String justified(String text) { return width == 0 ? text : has('-') ? text + padding(" ", text) : padding(" ", text) + text; }
	private String padding(String filler, String text) { return filler.repeat(Math.max(0, width - text.length())); }
}
