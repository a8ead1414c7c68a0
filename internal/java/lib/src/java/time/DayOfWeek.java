package java.time;

public enum DayOfWeek {
	MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY;

	public static DayOfWeek of(int value) { return values()[value - 1]; }
	public int getValue() { return ordinal() + 1; }
}
