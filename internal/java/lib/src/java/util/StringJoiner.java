package java.util;

public final class StringJoiner {
	private final String delimiter, prefix, suffix;
	private StringBuilder body;
	private String whenEmpty;

	public StringJoiner(CharSequence delimiter) { this(delimiter, "", ""); }

	public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
		this.delimiter = delimiter.toString();
		this.prefix = prefix.toString();
		this.suffix = suffix.toString();
	}

	public StringJoiner add(CharSequence part) {
		if (body == null) body = new StringBuilder();
		else body.append(delimiter);
		body.append(part);
		return this;
	}

	public StringJoiner setEmptyValue(CharSequence text) {
		whenEmpty = text.toString();
		return this;
	}

	public int length() { return toString().length(); }
	public String toString() { return body != null ? prefix + body + suffix : whenEmpty != null ? whenEmpty : prefix + suffix; }
}
