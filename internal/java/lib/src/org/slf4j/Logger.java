package org.slf4j;

/** Prints as Logback does without a configuration: from DEBUG up, on standard output. */
public final class Logger {
	private final String name;

	Logger(String name) { this.name = name; }

	public String getName() { return name; }
	public void trace(String format, Object... args) {}
	public void debug(String format, Object... args) { log("DEBUG", format, args); }
	public void info(String format, Object... args) { log("INFO", format, args); }
	public void warn(String format, Object... args) { log("WARN", format, args); }
	public void error(String format, Object... args) { log("ERROR", format, args); }
	public boolean isTraceEnabled() { return false; }
	public boolean isDebugEnabled() { return true; }
	public boolean isInfoEnabled() { return true; }
	public boolean isWarnEnabled() { return true; }
	public boolean isErrorEnabled() { return true; }

	void log(String level, String format, Object[] args) {
		if (args == null) args = new Object[] {null};
		Throwable thrown = args.length > 0 && args[args.length - 1] instanceof Throwable last ? last : null;
		String message = filled(String.valueOf(format), args, thrown == null ? args.length : args.length - 1);
		String time = DatePattern.format("HH:mm:ss.SSS", new Date().civil(), false);
		System.out.println(time + " [" + Thread.currentThread().getName() + "] " + level + " " + name + " - " + message);
		if (thrown != null) thrown.printStackTrace(System.out);
	}

	private static String filled(String format, Object[] args, int count) {
		String text = "";
		int done = 0;
		for (int used = 0, at; used < count && (at = format.indexOf("{}", done)) >= 0; done = at + 2) {
			if (format.startsWith("\\", at - 1)) text += format.substring(done, at - 1) + "{}";
			else text += format.substring(done, at) + Arrays.describe(args[used++]);
		}
		return text + format.substring(done);
	}
}
