package java.lang;

@Since(21)
public class MatchException extends RuntimeException {
	public MatchException(String message, Throwable cause) { super(message, cause); }
}
