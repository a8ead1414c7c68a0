package org.apache.log4j;

/** Log4j's layout comes from a file of the project, so this prints as the SLF4J logger does. */
public final class Logger {
	private final org.slf4j.Logger out;

	private Logger(String name) { out = LoggerFactory.getLogger(name); }

	public static Logger getLogger(Class<?> type) { return getLogger(type.getName()); }
	public static Logger getLogger(String name) { return new Logger(name); }

	public void debug(Object message, Throwable... thrown) { out.log("DEBUG", "" + message, thrown); }
	public void info(Object message, Throwable... thrown) { out.log("INFO", "" + message, thrown); }
	public void warn(Object message, Throwable... thrown) { out.log("WARN", "" + message, thrown); }
	public void error(Object message, Throwable... thrown) { out.log("ERROR", "" + message, thrown); }
}
