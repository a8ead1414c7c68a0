package java.util.concurrent;

public abstract class RecursiveAction extends ForkJoinTask<Void> {
	public RecursiveAction() {}

	protected abstract void compute();

	final Void perform() {
		compute();
		return null;
	}
}
