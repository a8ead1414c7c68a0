package java.util;

/** Grows and iterates as the JDK's does, but never turns a long chain into a tree. */
public class HashMap<K, V> extends AbstractMap<K, V> implements Cloneable, Serializable {
	static class Node<K, V> extends AbstractMap.SimpleEntry<K, V> {
		final int hash;
		Node<K, V> next;

		Node(int hash, K key, V value) {
			super(key, value);
			this.hash = hash;
		}
	}

	Node<K, V>[] table;
	int size, modCount;
	private int firstLength;
	private final float loadFactor;

	public HashMap() { this(16); }
	public HashMap(int capacity) { this(capacity, 0.75f); }

	public HashMap(int capacity, float loadFactor) {
		if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
		if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
		this.loadFactor = loadFactor;
		firstLength = capacity == 16 ? 0 : powerOfTwo(capacity);
	}

	public HashMap(Map<? extends K, ? extends V> source) {
		this();
		putAll(source);
	}

	static int powerOfTwo(int atLeast) { return atLeast <= 1 ? 1 : Integer.highestOneBit(Math.min(atLeast, 1 << 30) - 1) << 1; }

	static int spread(Object key) {
		int hash = key == null ? 0 : key.hashCode();
		return hash ^ hash >>> 16;
	}

	private int threshold() { return (int) (table.length * loadFactor); }

	Node<K, V> find(Object key) { return find(key, spread(key)); }

	private Node<K, V> find(Object key, int hash) {
		Node<K, V>[] chains = table;
		Node<K, V> node = chains == null ? null : chains[hash & chains.length - 1];
		while (node != null && !(node.hash == hash && (node.key == key || key != null && key.equals(node.key)))) node = node.next;
		return node;
	}

	public int size() { return size; }
	public Object clone() { return new HashMap<K, V>(this); }

	public V get(Object key) {
		Node<K, V> node = find(key);
		return node == null ? null : used(node).value;
	}

	public V put(K key, V value) { return store(key, value, true); }
	public V putIfAbsent(K key, V value) { return store(key, value, false); }

	private V store(K key, V value, boolean replacing) {
		int hash = spread(key);
		Node<K, V> node = find(key, hash);
		if (node != null) return used(node).setValue(replacing || node.value == null ? value : node.value);
		if (table == null) grow();
		if (append(table, newNode(hash, key, value)) >= 8 && table.length < 64) grow();
		modCount++;
		int grown = size + 1;
		Jdk.allowSwitch();
		if ((size = grown) > threshold()) grow();
		added();
		return null;
	}

	/** Unlike put, this grows the table beforehand and adds at the front of a chain, which shows in the order. */
	public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
		if (table == null || size > threshold()) grow();
		int hash = spread(key), expected = modCount;
		Node<K, V> node = find(key, hash);
		V value = function.apply(key, node == null ? null : node.value);
		if (modCount != expected && System.jdk() > 8) throw new ConcurrentModificationException();
		if (node != null) {
			if (value == null) unlink(node);
			else used(node).value = value;
		} else if (value != null) {
			prepend(newNode(hash, key, value));
		}
		return value;
	}

	public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
		return compute(key, (k, old) -> old != null ? old : function.apply(k));
	}

	private void prepend(Node<K, V> node) {
		int index = node.hash & table.length - 1, length = 0;
		node.next = table[index];
		table[index] = node;
		for (; node != null; node = node.next) length++;
		if (length >= 8 && table.length < 64) grow();
		modCount++;
		size++;
		added();
	}

	public void putAll(Map<? extends K, ? extends V> source) {
		int count = source.size();
		if (count > 0 && table == null) {
			int needed = System.jdk() >= 19 ? (int) Math.ceil(count / (double) loadFactor) : (int) (count / loadFactor + 1);
			firstLength = Math.max(firstLength, powerOfTwo(needed));
		}
		while (table != null && count > threshold()) grow();
		source.forEach((key, value) -> store(key, value, true));
	}

	/** Returns how many nodes the chain had before. */
	static <K, V> int append(Node<K, V>[] chains, Node<K, V> node) {
		int index = node.hash & chains.length - 1, length = 1;
		Node<K, V> last = chains[index];
		if (last == null) {
			chains[index] = node;
			return 0;
		}
		for (Node<K, V> next; (next = last.next) != null; last = next) length++;
		last.next = node;
		return length;
	}

	private void grow() {
		Node<K, V>[] old = table;
		Node<K, V>[] chains = new Node[old != null ? 2 * old.length : firstLength > 0 ? firstLength : 16];
		table = chains;
		for (int i = 0; old != null && i < old.length; i++) {
			for (Node<K, V> node = old[i], next; node != null; node = next) {
				next = node.next;
				node.next = null;
				append(chains, node);
			}
		}
	}

	public V remove(Object key) {
		Node<K, V> node = find(key);
		if (node == null) return null;
		unlink(node);
		return node.value;
	}

	void unlink(Node<K, V> node) {
		unchain(table, node);
		modCount++;
		size--;
	}

	static <K, V> void unchain(Node<K, V>[] chains, Node<K, V> node) {
		int index = node.hash & chains.length - 1;
		if (chains[index] == node) chains[index] = node.next;
		for (Node<K, V> before = chains[index]; before != null; before = before.next) {
			if (before.next == node) before.next = node.next;
		}
	}

	public void clear() {
		modCount++;
		size = 0;
		if (table != null) table = new Node[table.length];
	}

	Node<K, V> newNode(int hash, K key, V value) { return new Node<>(hash, key, value); }
	Node<K, V> used(Node<K, V> node) { return node; }
	void added() {}

	/** Returns the node that follows one in iteration order; null stands for before the first and after the last. */
	Node<K, V> following(Node<K, V> node) { return following(table, node); }

	static <K, V> Node<K, V> following(Node<K, V>[] chains, Node<K, V> node) {
		if (node != null && node.next != null) return node.next;
		if (chains == null) return null;
		for (int i = node == null ? 0 : (node.hash & chains.length - 1) + 1; i < chains.length; i++) {
			if (chains[i] != null) return chains[i];
		}
		return null;
	}

	public Set<Map.Entry<K, V>> entrySet() { return new EntrySet<>(this, () -> new Walk()); }

	public void forEach(BiConsumer<? super K, ? super V> action) {
		int expected = modCount;
		for (Node<K, V> node = following(null); node != null; node = following(node)) action.accept(node.key, node.value);
		checkUnchanged(expected);
	}

	private void checkUnchanged(int expected) {
		if (modCount != expected) throw new ConcurrentModificationException();
	}

	private final class Walk implements Iterator<Map.Entry<K, V>> {
		private Node<K, V> current, coming = following(null);
		private int expected = modCount;

		public boolean hasNext() { return coming != null; }

		public Map.Entry<K, V> next() {
			checkUnchanged(expected);
			current = AbstractQueue.present(coming);
			coming = following(current);
			return current;
		}

		public void remove() {
			if (current == null) throw new IllegalStateException();
			checkUnchanged(expected);
			unlink(current);
			current = null;
			expected = modCount;
		}
	}
}
