package java.util;

public class Stack<E> extends Vector<E> {
	public Stack() {}

	public E push(E item) {
		add(item);
		return item;
	}

	public synchronized E peek() {
		if (isEmpty()) throw new EmptyStackException();
		return lastElement();
	}

	public synchronized E pop() {
		E top = peek();
		remove(size() - 1);
		return top;
	}

	public synchronized int search(Object item) { return contains(item) ? size() - lastIndexOf(item) : -1; }
	public boolean empty() { return isEmpty(); }
}
