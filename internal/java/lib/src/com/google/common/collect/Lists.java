package com.google.common.collect;

public final class Lists {
	private Lists() {}

	public static <E> ArrayList<E> newArrayList(E... items) { return new ArrayList<E>(Arrays.asList(items)); }
	public static <E> ArrayList<E> newArrayList(Collection<? extends E> items) { return new ArrayList<E>(items); }
	public static <E> LinkedList<E> newLinkedList() { return new LinkedList<E>(); }

	public static <T> List<List<T>> partition(List<T> list, int size) {
		if (size <= 0) throw new IllegalArgumentException();
		return new AbstractList<List<T>>() {
			public int size() { return (list.size() + size - 1) / size; }
			public List<T> get(int index) { return list.subList(index * size, Math.min(list.size(), (index + 1) * size)); }
		};
	}
}
