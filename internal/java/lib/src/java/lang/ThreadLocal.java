package java.lang;

public class ThreadLocal<T> {
	/** One value of one thread. A thread keeps a chain of them. */
	private static final class Slot {
		final ThreadLocal<?> variable;
		Object value;
		Slot next;

		Slot(ThreadLocal<?> variable, Object value, Slot next) {
			this.variable = variable;
			this.value = value;
			this.next = next;
		}
	}

	public ThreadLocal() {}

	public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
		return new ThreadLocal<S>() {
			protected S initialValue() { return supplier.get(); }
		};
	}

	protected T initialValue() { return null; }

	public T get() {
		Slot slot = slot();
		if (slot != null) return (T) slot.value;
		T initial = initialValue();
		store(initial);
		return initial;
	}

	public void set(T value) { store(value); }

	public void remove() {
		Slot slot = slot();
		if (slot == null) return;
		if (slot == chain()) setChain(slot.next);
		for (Slot before = chain(); before != null; before = before.next) if (before.next == slot) before.next = slot.next;
	}

	private void store(T value) {
		Slot slot = slot();
		if (slot != null) slot.value = value;
		else setChain(new Slot(this, value, chain()));
	}

	private Slot slot() {
		Slot slot = chain();
		while (slot != null && slot.variable != this) slot = slot.next;
		return slot;
	}

	private Slot chain() {
		Thread thread = Thread.currentThread();
		return (Slot) (this instanceof InheritableThreadLocal ? thread.inheritableLocals : thread.locals);
	}

	private void setChain(Slot first) {
		if (this instanceof InheritableThreadLocal) Thread.currentThread().inheritableLocals = first;
		else Thread.currentThread().locals = first;
	}

	/** Copies a thread's inheritable values for a thread that it creates. */
	static Object inherit(Object chain) {
		Slot copy = null;
		for (Slot slot = (Slot) chain; slot != null; slot = slot.next) {
			copy = new Slot(slot.variable, ((InheritableThreadLocal<Object>) slot.variable).childValue(slot.value), copy);
		}
		return copy;
	}
}
