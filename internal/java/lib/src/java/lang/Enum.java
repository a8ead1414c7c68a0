package java.lang;

public abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {
	private String name;
	private int ordinal;

	protected Enum() {}

	public final String name() { return name; }
	public final int ordinal() { return ordinal; }
	public String toString() { return name; }
	public final int compareTo(E other) { return ordinal - other.ordinal(); }

	public final Class<E> getDeclaringClass() {
		Class<?> own = getClass();
		return (Class<E>) (own.isEnum() ? own : own.getSuperclass());
	}
}
