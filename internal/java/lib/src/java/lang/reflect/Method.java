package java.lang.reflect;

/** Only so that Spring's handler of exceptions can be declared. No program can get hold of one. */
public abstract class Method {
	Method() {}

	public abstract String getName();
}
