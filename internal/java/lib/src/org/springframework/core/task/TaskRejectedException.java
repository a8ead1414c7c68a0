package org.springframework.core.task;

public class TaskRejectedException extends RejectedExecutionException {
	public TaskRejectedException(String message) { super(message); }
	public TaskRejectedException(String message, Throwable cause) { super(message, cause); }
}
