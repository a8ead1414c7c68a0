package java.util.logging;

/** Prints from INFO up on standard error. The first line names the logger, where a JVM names the calling method. */
public final class Logger {
	private final String name;
	private Level least = Level.INFO;

	private Logger(String name) { this.name = name; }

	public static Logger getLogger(String name) { return new Logger(name); }
	public static Logger getGlobal() { return getLogger("global"); }

	public String getName() { return name; }
	public void setLevel(Level level) { least = level; }
	public boolean isLoggable(Level level) { return level.intValue() >= least.intValue(); }
	public void severe(String message) { log(Level.SEVERE, message); }
	public void warning(String message) { log(Level.WARNING, message); }
	public void info(String message) { log(Level.INFO, message); }
	public void info(Supplier<String> message) { info(message.get()); }
	public void fine(String message) { log(Level.FINE, message); }
	public void log(Level level, String message, Object arg) { log(level, message, new Object[] {arg}); }

	public void log(Level level, String message) {
		if (prints(level)) System.err.println(DatePattern.format("MMM dd, yyyy h:mm:ss a ", new Date().civil(), false) + name + "\n" + level + ": " + message);
	}

	public void log(Level level, String message, Object[] args) {
		for (int i = 0; i < args.length; i++) {
			message = message.replace("{" + i + "}", args[i] instanceof Number ? new DecimalFormat("#,##0.###").format(args[i]) : String.valueOf(args[i]));
		}
		log(level, message);
	}

	public void log(Level level, String message, Throwable thrown) {
		log(level, message);
		if (thrown != null && prints(level)) thrown.printStackTrace();
	}

	private boolean prints(Level level) { return isLoggable(level) && level.intValue() >= Level.INFO.intValue(); }
}
