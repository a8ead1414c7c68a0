package org.junit.jupiter.api.function;

public interface Executable {
	void execute() throws Throwable;

	static Throwable thrownBy(Executable code) {
		try {
			code.execute();
			return null;
		} catch (Throwable thrown) {
			return thrown;
		}
	}
}
