package com.google.common.collect;

public final class Maps {
	private Maps() {}

	public static <K, V> HashMap<K, V> newHashMap() { return new HashMap<K, V>(); }
	public static <K, V> ConcurrentMap<K, V> newConcurrentMap() { return new ConcurrentHashMap<K, V>(); }
}
