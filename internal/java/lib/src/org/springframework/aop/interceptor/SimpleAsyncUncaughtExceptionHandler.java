package org.springframework.aop.interceptor;

public class SimpleAsyncUncaughtExceptionHandler implements AsyncUncaughtExceptionHandler {
	public void handleUncaughtException(Throwable thrown, Method method, Object... params) {
		LoggerFactory.getLogger(getClass()).error("Unexpected exception occurred invoking async method: " + method, thrown);
	}
}
