package org.springframework.core.task;

public interface TaskExecutor extends Executor {}
