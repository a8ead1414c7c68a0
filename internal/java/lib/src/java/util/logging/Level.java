package java.util.logging;

public final class Level {
	public static final Level OFF = new Level("OFF", Integer.MAX_VALUE), SEVERE = new Level("SEVERE", 1000), WARNING = new Level("WARNING", 900),
		INFO = new Level("INFO", 800), CONFIG = new Level("CONFIG", 700), FINE = new Level("FINE", 500), FINER = new Level("FINER", 400),
		FINEST = new Level("FINEST", 300), ALL = new Level("ALL", Integer.MIN_VALUE);

	private final String name;
	private final int value;

	private Level(String name, int value) {
		this.name = name;
		this.value = value;
	}

	public String getName() { return name; }
	public int intValue() { return value; }
	public String toString() { return name; }
}
