package java.time.temporal;

public class UnsupportedTemporalTypeException extends DateTimeException {
	public UnsupportedTemporalTypeException(String message) { super(message); }
}
