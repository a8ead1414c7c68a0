package java.lang;

/** A plain simulated thread under a virtual thread's name. It has no carrier, so it always claims the first. */
final class VirtualThread extends Thread {
	boolean unnamed;

	VirtualThread(Runnable task, String name) {
		super(task, "");
		setName(name == null ? "virtual-" + getId() : name);
		unnamed = name == null;
		setDaemon(true);
	}

	public String toString() {
		String state = getState().name().toLowerCase();
		return "VirtualThread[#" + getId() + (unnamed ? "" : "," + getName()) + "]/" + state
			+ (this == currentThread() ? "@ForkJoinPool-1-worker-1" : "");
	}
}
