package org.springframework.aop.interceptor;

public interface AsyncUncaughtExceptionHandler {
	void handleUncaughtException(Throwable thrown, Method method, Object... params);
}
