package java.util;

public class LinkedHashMap<K, V> extends HashMap<K, V> {
	private static final class Link<K, V> extends HashMap.Node<K, V> {
		Link<K, V> older = this, newer = this;

		Link(int hash, K key, V value) { super(hash, key, value); }
	}

	/** Closes the ring of entries: the eldest is newer than it, and the youngest older. */
	private final Link<K, V> anchor = new Link<>(0, null, null);
	private final boolean accessOrder;

	public LinkedHashMap() { this(16); }
	public LinkedHashMap(int capacity) { this(capacity, 0.75f); }
	public LinkedHashMap(int capacity, float loadFactor) { this(capacity, loadFactor, false); }

	public LinkedHashMap(int capacity, float loadFactor, boolean accessOrder) {
		super(capacity, loadFactor);
		this.accessOrder = accessOrder;
	}

	public LinkedHashMap(Map<? extends K, ? extends V> source) {
		this();
		putAll(source);
	}

	protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return false; }

	public Object clone() { return new LinkedHashMap<K, V>(this); }
	@Since(21) public Map.Entry<K, V> firstEntry() { return isEmpty() ? null : frozen(anchor.newer); }
	@Since(21) public Map.Entry<K, V> lastEntry() { return isEmpty() ? null : frozen(anchor.older); }

	public void clear() {
		super.clear();
		anchor.older = anchor.newer = anchor;
	}

	HashMap.Node<K, V> newNode(int hash, K key, V value) { return makeYoungest(new Link<K, V>(hash, key, value)); }

	HashMap.Node<K, V> used(HashMap.Node<K, V> node) {
		if (accessOrder && node != anchor.older) {
			makeYoungest(detach(node));
			modCount++;
		}
		return node;
	}

	void added() {
		if (removeEldestEntry(anchor.newer)) unlink(anchor.newer);
	}

	void unlink(HashMap.Node<K, V> node) { super.unlink(detach(node)); }

	HashMap.Node<K, V> following(HashMap.Node<K, V> node) {
		Link<K, V> next = node == null ? anchor.newer : ((Link<K, V>) node).newer;
		return next == anchor ? null : next;
	}

	private Link<K, V> detach(HashMap.Node<K, V> node) {
		Link<K, V> link = (Link<K, V>) node;
		link.older.newer = link.newer;
		link.newer.older = link.older;
		return link;
	}

	private Link<K, V> makeYoungest(Link<K, V> link) {
		link.older = anchor.older;
		link.newer = anchor;
		anchor.older.newer = link;
		anchor.older = link;
		return link;
	}
}
