package java.util;

public interface Set<E> extends Collection<E> {
	/** A JVM shuffles these sets anew on every start; here they keep the order given. */
	@Since(9) static <E> Set<E> of(E... items) {
		Set<E> set = new LinkedHashSet<>();
		for (E item : items) {
			if (!set.add(Objects.requireNonNull(item))) throw new IllegalArgumentException("duplicate element: " + item);
		}
		return new ImmutableSet<>(set);
	}

	@Since(10) static <E> Set<E> copyOf(Collection<? extends E> items) { return new ImmutableSet<E>(new LinkedHashSet<E>(items)); }
}
