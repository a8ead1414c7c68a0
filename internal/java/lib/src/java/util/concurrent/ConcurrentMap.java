package java.util.concurrent;

public interface ConcurrentMap<K, V> extends Map<K, V> {}
