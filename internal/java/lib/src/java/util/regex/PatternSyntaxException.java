package java.util.regex;

public class PatternSyntaxException extends IllegalArgumentException {
	PatternSyntaxException(String problem, String pattern, int index) {
		super(problem + " near index " + index + "\n" + pattern + (index < pattern.length() ? "\n" + " ".repeat(index) + "^" : ""));
	}
}
