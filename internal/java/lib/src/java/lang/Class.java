package java.lang;

public final class Class<T> {
	/** The machine's number for the class, or 0 for a primitive type, which has a keyword instead. */
	private int type;
	private String keyword;

	private Class() {}

	public String getName() { return isPrimitive() ? keyword : name(); }
	public String getSimpleName() { return isPrimitive() ? keyword : simpleName(); }
	public String getTypeName() { return isArray() ? getComponentType().getTypeName() + "[]" : getName(); }
	public String getCanonicalName() { return isAnonymousClass() ? null : getTypeName().replace('$', '.'); }
	public String toString() { return isPrimitive() ? keyword : (isInterface() ? "interface " : "class ") + name(); }
	public boolean isPrimitive() { return type == 0; }
	public boolean isArray() { return getComponentType() != null; }
	public boolean isAnonymousClass() { return getSimpleName().isEmpty(); }
	public boolean isEnum() { return getSuperclass() == Enum.class; }
	@Since(17) public boolean isRecord() { return getSuperclass() == Record.class; }
	public boolean isInstance(Object object) { return object != null && isAssignableFrom(object.getClass()); }
	public boolean isAssignableFrom(Class<?> other) { return other.type == 0 || type == 0 ? other == this : isSupertypeOf(other); }

	@Since(11) public String getPackageName() {
		return getName().substring(0, Math.max(0, getName().lastIndexOf('.')));
	}

	public T cast(Object object) {
		if (object != null && !isInstance(object)) {
			throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
		}
		return (T) object;
	}

	public native boolean isInterface();
	public native Class<? super T> getSuperclass();
	public native Class<?> getComponentType();
	private native boolean isSupertypeOf(Class<?> other);
	private native String name();
	private native String simpleName();
}
