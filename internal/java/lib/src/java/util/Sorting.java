package java.util;

/** A stable merge sort and a binary search. A null comparator stands for the natural order. */
final class Sorting {
	static <T> int compare(Comparator<? super T> order, T a, T b) {
		return order == null ? ((Comparable<T>) a).compareTo(b) : order.compare(a, b);
	}

	static <T> void sort(T[] items, int from, int to, Comparator<? super T> order, T[] spare) {
		if (to - from < 2) return;
		int middle = from + to >>> 1;
		sort(items, from, middle, order, spare);
		sort(items, middle, to, order, spare);
		System.arraycopy(items, from, spare, from, middle - from);
		for (int left = from, right = middle, out = from; left < middle; out++) {
			items[out] = right < to && compare(order, items[right], spare[left]) < 0 ? items[right++] : spare[left++];
		}
	}

	/** Returns an index where the probe gives zero, or else the complement of the place to insert at. */
	static int search(int size, IntUnaryOperator probe) {
		int low = 0;
		for (int high = size - 1; low <= high; ) {
			int middle = low + high >>> 1, sign = probe.applyAsInt(middle);
			if (sign == 0) return middle;
			if (sign < 0) low = middle + 1;
			else high = middle - 1;
		}
		return ~low;
	}
}
