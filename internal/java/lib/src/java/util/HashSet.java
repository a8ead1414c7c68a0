package java.util;

public class HashSet<E> extends MapSet<E> implements Cloneable, Serializable {
	public HashSet() { super(new HashMap<E, Object>()); }
	public HashSet(int capacity) { super(new HashMap<E, Object>(capacity)); }
	public HashSet(int capacity, float loadFactor) { super(new HashMap<E, Object>(capacity, loadFactor)); }
	HashSet(LinkedHashMap<E, Object> map) { super(map); }

	public HashSet(Collection<? extends E> source) {
		this(Math.max(16, System.jdk() >= 19 ? (int) Math.ceil(source.size() / 0.75) : (int) (source.size() / 0.75f) + 1));
		addAll(source);
	}
}
