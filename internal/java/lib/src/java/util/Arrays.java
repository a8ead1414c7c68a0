package java.util;

public final class Arrays {
	private Arrays() {}

	public static <T> List<T> asList(T... items) {
		Objects.requireNonNull(items);
		return new AbstractList<T>() {
			public int size() { return items.length; }
			public T get(int index) { return items[index]; }

			public T set(int index, T item) {
				T old = items[index];
				items[index] = item;
				return old;
			}
		};
	}

	// These work on an array of any type.
	private static native int length(Object array);
	private static native Object blank(Object like, int length);
	private static native void sortPrimitives(Object array, int from, int to);

	private static Object element(Object array, int i) {
		if (array instanceof Object[] a) return a[i];
		if (array instanceof int[] a) return a[i];
		if (array instanceof long[] a) return a[i];
		if (array instanceof double[] a) return a[i];
		if (array instanceof char[] a) return a[i];
		if (array instanceof boolean[] a) return a[i];
		if (array instanceof byte[] a) return a[i];
		if (array instanceof float[] a) return a[i];
		return ((short[]) array)[i];
	}

	private static <A> A slice(A array, int from, int to) {
		A copy = (A) blank(array, to - from);
		System.arraycopy(array, from, copy, 0, Math.min(length(array), to) - from);
		return copy;
	}

	private static <A> A range(A array, int from, int to) {
		if (from > to) throw new IllegalArgumentException(from + " > " + to);
		return slice(array, from, to);
	}

	private static int checkedEnd(Object array, int from, int to) {
		if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
		if (from < 0 || to > length(array)) throw new ArrayIndexOutOfBoundsException("Array index out of range: " + (from < 0 ? from : to));
		return to;
	}

	private static boolean isArray(Object value) { return value != null && value.getClass().getName().startsWith("["); }

	static String describe(Object value) { return isArray(value) ? text(value, true) : String.valueOf(value); }

	private static String text(Object array, boolean deep) {
		if (array == null) return "null";
		StringJoiner text = new StringJoiner(", ", "[", "]");
		for (int i = 0; i < length(array); i++) {
			text.add(deep ? describe(element(array, i)) : String.valueOf(element(array, i)));
		}
		return text.toString();
	}

	static boolean same(Object a, Object b, boolean deep) {
		if (a == null || b == null || length(a) != length(b)) return a == b;
		for (int i = 0; i < length(a); i++) {
			Object x = element(a, i), y = element(b, i);
			if (!(deep && isArray(x) && isArray(y) ? same(x, y, true) : Objects.equals(x, y))) return false;
		}
		return true;
	}

	private static int hash(Object array) {
		if (array == null) return 0;
		int hash = 1;
		for (int i = 0; i < length(array); i++) hash = 31 * hash + Objects.hashCode(element(array, i));
		return hash;
	}

	public static String deepToString(Object[] a) { return text(a, true); }
	public static boolean deepEquals(Object[] a, Object[] b) { return same(a, b, true); }
	public static <T> T[] copyOf(T[] a, int length) { return slice(a, 0, length); }
	public static <T> T[] copyOfRange(T[] a, int from, int to) { return range(a, from, to); }
	public static void sort(Object[] a) { sort(a, 0, a.length, null); }
	public static <T> void sort(T[] a, Comparator<? super T> order) { sort(a, 0, a.length, order); }
	public static <T> void sort(T[] a, int from, int to, Comparator<? super T> order) { Sorting.sort(a, from, checkedEnd(a, from, to), order, a.clone()); }
	public static int binarySearch(Object[] a, Object key) { return Sorting.search(a.length, i -> Sorting.compare(null, a[i], key)); }
	public static <T> void setAll(T[] a, IntFunction<? extends T> generator) { for (int i = 0; i < a.length; i++) a[i] = generator.apply(i); }
	public static <T> Stream<T> stream(T[] a) { return Stream.of(a); }
	public static String toString(Object[] a) { return text(a, false); }
	public static boolean equals(Object[] a, Object[] b) { return same(a, b, false); }
	public static int hashCode(Object[] a) { return hash(a); }
	public static void fill(Object[] a, Object value) { fill(a, 0, a.length, value); }
	public static void fill(Object[] a, int from, int to, Object value) { for (int end = checkedEnd(a, from, to); from < end; ) a[from++] = value; }

	public static String toString(int[] a) { return text(a, false); }
	public static boolean equals(int[] a, int[] b) { return same(a, b, false); }
	public static int hashCode(int[] a) { return hash(a); }
	public static void fill(int[] a, int value) { fill(a, 0, a.length, value); }
	public static void fill(int[] a, int from, int to, int value) { for (int end = checkedEnd(a, from, to); from < end; ) a[from++] = value; }
	public static int[] copyOf(int[] a, int length) { return slice(a, 0, length); }
	public static int[] copyOfRange(int[] a, int from, int to) { return range(a, from, to); }
	public static void sort(int[] a) { sort(a, 0, a.length); }
	public static void sort(int[] a, int from, int to) { sortPrimitives(a, from, checkedEnd(a, from, to)); }
	public static void parallelSort(int[] a) { sort(a); }
	public static int binarySearch(int[] a, int key) { return Sorting.search(a.length, i -> Integer.compare(a[i], key)); }
	public static IntStream stream(int[] a) { return stream(a, 0, a.length); }
	public static IntStream stream(int[] a, int from, int to) { return IntStream.range(from, to).map(i -> a[i]); }
	public static void setAll(int[] a, IntUnaryOperator generator) { for (int i = 0; i < a.length; i++) a[i] = generator.applyAsInt(i); }

	public static String toString(long[] a) { return text(a, false); }
	public static boolean equals(long[] a, long[] b) { return same(a, b, false); }
	public static int hashCode(long[] a) { return hash(a); }
	public static void fill(long[] a, long value) { fill(a, 0, a.length, value); }
	public static void fill(long[] a, int from, int to, long value) { for (int end = checkedEnd(a, from, to); from < end; ) a[from++] = value; }
	public static long[] copyOf(long[] a, int length) { return slice(a, 0, length); }
	public static long[] copyOfRange(long[] a, int from, int to) { return range(a, from, to); }
	public static void sort(long[] a) { sort(a, 0, a.length); }
	public static void sort(long[] a, int from, int to) { sortPrimitives(a, from, checkedEnd(a, from, to)); }
	public static int binarySearch(long[] a, long key) { return Sorting.search(a.length, i -> Long.compare(a[i], key)); }
	public static LongStream stream(long[] a) { return stream(a, 0, a.length); }
	public static LongStream stream(long[] a, int from, int to) { return IntStream.range(from, to).mapToLong(i -> a[i]); }

	public static String toString(double[] a) { return text(a, false); }
	public static boolean equals(double[] a, double[] b) { return same(a, b, false); }
	public static int hashCode(double[] a) { return hash(a); }
	public static void fill(double[] a, double value) { fill(a, 0, a.length, value); }
	public static void fill(double[] a, int from, int to, double value) { for (int end = checkedEnd(a, from, to); from < end; ) a[from++] = value; }
	public static double[] copyOf(double[] a, int length) { return slice(a, 0, length); }
	public static double[] copyOfRange(double[] a, int from, int to) { return range(a, from, to); }
	public static void sort(double[] a) { sort(a, 0, a.length); }
	public static void sort(double[] a, int from, int to) { sortPrimitives(a, from, checkedEnd(a, from, to)); }
	public static int binarySearch(double[] a, double key) { return Sorting.search(a.length, i -> Double.compare(a[i], key)); }
	public static DoubleStream stream(double[] a) { return stream(a, 0, a.length); }
	public static DoubleStream stream(double[] a, int from, int to) { return IntStream.range(from, to).mapToDouble(i -> a[i]); }

	public static String toString(char[] a) { return text(a, false); }
	public static boolean equals(char[] a, char[] b) { return same(a, b, false); }
	public static int hashCode(char[] a) { return hash(a); }
	public static void fill(char[] a, char value) { fill(a, 0, a.length, value); }
	public static void fill(char[] a, int from, int to, char value) { for (int end = checkedEnd(a, from, to); from < end; ) a[from++] = value; }
	public static char[] copyOf(char[] a, int length) { return slice(a, 0, length); }
	public static char[] copyOfRange(char[] a, int from, int to) { return range(a, from, to); }
	public static void sort(char[] a) { sort(a, 0, a.length); }
	public static void sort(char[] a, int from, int to) { sortPrimitives(a, from, checkedEnd(a, from, to)); }
	public static int binarySearch(char[] a, char key) { return Sorting.search(a.length, i -> Character.compare(a[i], key)); }

	public static String toString(byte[] a) { return text(a, false); }
	public static boolean equals(byte[] a, byte[] b) { return same(a, b, false); }
	public static int hashCode(byte[] a) { return hash(a); }
	public static void fill(byte[] a, byte value) { fill(a, 0, a.length, value); }
	public static void fill(byte[] a, int from, int to, byte value) { for (int end = checkedEnd(a, from, to); from < end; ) a[from++] = value; }
	public static byte[] copyOf(byte[] a, int length) { return slice(a, 0, length); }
	public static byte[] copyOfRange(byte[] a, int from, int to) { return range(a, from, to); }

	public static String toString(boolean[] a) { return text(a, false); }
	public static boolean equals(boolean[] a, boolean[] b) { return same(a, b, false); }
	public static int hashCode(boolean[] a) { return hash(a); }
	public static void fill(boolean[] a, boolean value) { fill(a, 0, a.length, value); }
	public static void fill(boolean[] a, int from, int to, boolean value) { for (int end = checkedEnd(a, from, to); from < end; ) a[from++] = value; }
	public static boolean[] copyOf(boolean[] a, int length) { return slice(a, 0, length); }
	public static boolean[] copyOfRange(boolean[] a, int from, int to) { return range(a, from, to); }

	public static String toString(float[] a) { return text(a, false); }

	public static String toString(short[] a) { return text(a, false); }
}
