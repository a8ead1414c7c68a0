package java.lang;

public interface CharSequence {
	int length();
	char charAt(int index);
	CharSequence subSequence(int start, int end);
	String toString();
	@Since(15) default boolean isEmpty() { return length() == 0; }
	default IntStream chars() { return IntStream.range(0, length()).map(i -> charAt(i)); }
}
