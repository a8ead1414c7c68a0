package java.time;

/** A time split into the fields of the Gregorian calendar, in UTC. */
final class Civil {
	final long epochDay, nanoOfDay;
	final int year, month, day, hour, minute, second, nano;

	Civil(Duration sinceEpoch) {
		epochDay = Math.floorDiv(sinceEpoch.getSeconds(), 86_400L);
		int secondOfDay = (int) (sinceEpoch.getSeconds() - 86_400 * epochDay), y = 1971 + (int) (epochDay / 365.2425), m = 12;
		while (epochDay(y, 1, 1) > epochDay) y--;
		while (epochDay(y, m, 1) > epochDay) m--;
		year = y;
		month = m;
		day = (int) (epochDay - epochDay(y, m, 0));
		hour = secondOfDay / 3600;
		minute = secondOfDay / 60 % 60;
		second = secondOfDay % 60;
		nano = sinceEpoch.getNano();
		nanoOfDay = secondOfDay * Duration.BILLION + nano;
	}

	/** A month or day out of range carries over. Counting years from March puts the leap day last. */
	static long epochDay(int year, int month, int day) {
		long months = 12L * year + month - 3, years = Math.floorDiv(months, 12L);
		return 365 * years + years / 4 - years / 100 + years / 400 + (153 * (months - 12 * years) + 2) / 5 + day - 719_469;
	}

	static Duration of(int year, int month, int day, int hour, int minute, int second, long nano) {
		return Duration.ofSeconds(86_400 * epochDay(year, month, day) + 3600L * hour + 60L * minute + second, nano);
	}

	static int checked(String field, int value, int least, int most) {
		if (value < least || value > most) throw new DateTimeException("Invalid value for " + field + " (valid values " + least + " - " + most + "): " + value);
		return value;
	}

	DayOfWeek dayOfWeek() { return DayOfWeek.of(Math.floorMod(epochDay + 3, 7) + 1); }
	int dayOfYear() { return (int) (epochDay - epochDay(year, 1, 0)); }
	String isoDate() { return DatePattern.format("yyyy-MM-dd", this, true); }

	String isoTime(boolean alwaysSeconds) {
		String fraction = nano == 0 ? "" : nano % 1_000_000 == 0 ? ".SSS" : nano % 1000 == 0 ? ".SSSSSS" : ".SSSSSSSSS";
		return DatePattern.format(alwaysSeconds || second != 0 || nano != 0 ? "HH:mm:ss" + fraction : "HH:mm", this, true);
	}
}
