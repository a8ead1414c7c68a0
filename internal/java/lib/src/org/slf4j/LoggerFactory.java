package org.slf4j;

public final class LoggerFactory {
	private LoggerFactory() {}

	public static Logger getLogger(Class<?> type) { return getLogger(type.getName()); }
	public static Logger getLogger(String name) { return new Logger(name); }
}
