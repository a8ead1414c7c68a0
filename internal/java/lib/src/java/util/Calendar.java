package java.util;

public final class Calendar {
	public static final int YEAR = 1, MONTH = 2, DATE = 5, DAY_OF_MONTH = 5, HOUR_OF_DAY = 11, MINUTE = 12, SECOND = 13, MILLISECOND = 14;

	/** From the year down to the millisecond, with months counted from 1. A field may be out of range until it is read. */
	private int[] fields;

	private Calendar() { setTime(new Date()); }

	public static Calendar getInstance() { return new Calendar(); }

	static long millisOf(int[] f) { return Civil.of(f[0], f[1], f[2], f[3], f[4], f[5], f[6] * 1_000_000L).toMillis(); }

	public long getTimeInMillis() { return millisOf(fields); }
	public void setTimeInMillis(long millis) { setTime(new Date(millis)); }
	public Date getTime() { return new Date(getTimeInMillis()); }
	public void set(int field, int value) { fields[slot(field)] = field == MONTH ? value + 1 : value; }

	public void setTime(Date date) {
		Civil time = date.civil();
		fields = new int[] {time.year, time.month, time.day, time.hour, time.minute, time.second, time.nano / 1_000_000};
	}

	public int get(int field) {
		setTime(getTime());
		return fields[slot(field)] - (field == MONTH ? 1 : 0);
	}

	public void add(int field, int amount) {
		set(field, get(field) + amount);
		if (field <= MONTH) fields[2] = (int) Math.min(fields[2], Civil.epochDay(fields[0], fields[1] + 1, 1) - Civil.epochDay(fields[0], fields[1], 1));
	}

	private static int slot(int field) {
		int slot = Arrays.asList(YEAR, MONTH, DATE, HOUR_OF_DAY, MINUTE, SECOND, MILLISECOND).indexOf(field);
		if (slot < 0) throw Jdk.unsupported("Calendar.get(" + field + ")");
		return slot;
	}
}
