package java.util.concurrent;

public class CompletableFuture<T> extends Outcome<T> implements Future<T>, CompletionStage<T> {
	/** Stands for the executor of a stage that runs on whichever thread completes the one before it. */
	private static final Executor INLINE = task -> task.run();
	private static Timer delays;

	/** A stage that waits for this future. Firing it completes the target, unless an executor takes over. */
	private record Dependent(CompletableFuture<?> target, Runnable fire) {}

	private final Ring<Dependent> dependents = new Ring<>();

	public CompletableFuture() {}

	public static <U> CompletableFuture<U> completedFuture(U value) { return settledAs(value, null); }
	@Since(9) public static <U> CompletionStage<U> completedStage(U value) { return settledAs(value, null); }
	@Since(9) public static <U> CompletableFuture<U> failedFuture(Throwable failure) { return CompletableFuture.<U>settledAs(null, Objects.requireNonNull(failure)); }
	@Since(9) public static <U> CompletionStage<U> failedStage(Throwable failure) { return CompletableFuture.<U>failedFuture(failure); }
	public static <U> CompletableFuture<U> supplyAsync(Supplier<U> supplier) { return supplyAsync(supplier, common()); }
	public static <U> CompletableFuture<U> supplyAsync(Supplier<U> supplier, Executor executor) { return new CompletableFuture<U>().supply(supplier, executor); }
	public static CompletableFuture<Void> runAsync(Runnable action) { return runAsync(action, common()); }

	public static CompletableFuture<Void> runAsync(Runnable action, Executor executor) {
		CompletableFuture<Void> future = new CompletableFuture<>();
		executor.execute(new AsyncRun(future, Objects.requireNonNull(action)));
		return future;
	}

	private static <U> CompletableFuture<U> settledAs(U value, Throwable failure) {
		CompletableFuture<U> future = new CompletableFuture<>();
		future.settle(value, failure);
		return future;
	}

	private static Executor common() { return ForkJoinPool.commonPool(); }

	// The two are named as the JDK names them, because rejections and stack traces print the names.
	private static class AsyncSupply<U> extends ForkJoinTask<Void> implements Runnable {
		private final CompletableFuture<U> target;
		private final Supplier<? extends U> supplier;

		AsyncSupply(CompletableFuture<U> target, Supplier<? extends U> supplier) {
			this.target = target;
			this.supplier = supplier;
		}

		public void run() { perform(); }

		final Void perform() {
			target.attempt(() -> target.settle(supplier.get(), null));
			target.fireDependents();
			return null;
		}
	}

	private static final class AsyncRun extends AsyncSupply<Void> {
		AsyncRun(CompletableFuture<Void> target, Runnable action) { super(target, () -> ran(action)); }

		public void run() { perform(); }
	}

	public boolean complete(T value) { return finish(value, null); }
	public boolean completeExceptionally(Throwable failure) { return finish(null, Objects.requireNonNull(failure)); }
	public boolean cancel(boolean mayInterrupt) { return finish(null, new CancellationException()) || isCancelled(); }
	@Since(9) public CompletableFuture<T> completeAsync(Supplier<? extends T> supplier) { return completeAsync(supplier, defaultExecutor()); }

	@Since(9) public CompletableFuture<T> completeAsync(Supplier<? extends T> supplier, Executor executor) { return supply(supplier, executor); }

	private CompletableFuture<T> supply(Supplier<? extends T> supplier, Executor executor) {
		executor.execute(new AsyncSupply<T>(this, Objects.requireNonNull(supplier)));
		return this;
	}

	public void obtrudeValue(T value) { obtrude(value, null); }
	public void obtrudeException(Throwable failure) { obtrude(null, Objects.requireNonNull(failure)); }

	private void obtrude(T value, Throwable failure) {
		settled = false;
		finish(value, failure);
	}

	private boolean finish(T value, Throwable failure) {
		boolean first = settle(value, failure);
		fireDependents();
		return first;
	}

	/** Fires the newest first. The dependents of a stage that this completes come next, oldest first, as in the JDK. */
	private void fireDependents() {
		for (Dependent next; settled && (next = dependents.pollLast()) != null; ) {
			next.fire.run();
			while (next.target.settled && !next.target.dependents.isEmpty()) dependents.add(next.target.dependents.pollLast());
		}
	}

	private void whenDone(CompletableFuture<?> target, Runnable fire) {
		if (settled) fire.run();
		else dependents.add(new Dependent(target, fire));
	}

	private void attempt(Runnable work) {
		try {
			if (!settled) work.run();
		} catch (Throwable thrown) {
			settle(null, wrapped(thrown));
		}
	}

	private static Throwable wrapped(Throwable failure) { return failure == null || failure instanceof CompletionException ? failure : new CompletionException(failure); }
	private void copyFrom(CompletableFuture<? extends T> source) { settle(source.value, wrapped(source.failure)); }

	/** Adds a stage that runs on the outcomes it handles. Any other outcome passes on without visiting the executor. */
	private <U> CompletableFuture<U> stage(Executor executor, boolean onValue, boolean onFailure, Consumer<CompletableFuture<U>> body) {
		Objects.requireNonNull(executor);
		CompletableFuture<U> target = new CompletableFuture<>();
		whenDone(target, () -> target.attempt(() -> {
			if (!(failure == null ? onValue : onFailure)) target.copyFrom((CompletableFuture<U>) this);
			else if (executor == INLINE) body.accept(target);
			else executor.execute(() -> {
				target.attempt(() -> body.accept(target));
				target.fireDependents();
			});
		}));
		return target;
	}

	private void follow(CompletionStage<T> stage) {
		CompletableFuture<T> source = stage.toCompletableFuture();
		source.whenDone(this, () -> copyFrom(source));
	}

	private static Void ran(Runnable action) {
		action.run();
		return null;
	}

	public static CompletableFuture<Void> allOf(CompletableFuture<?>... futures) {
		CompletableFuture<Void> all = new CompletableFuture<>();
		CompletableFuture<?>[] sources = futures.clone();
		int[] pending = {sources.length};
		if (sources.length == 0) all.settle(null, null);
		for (CompletableFuture<?> source : sources) {
			source.whenDone(all, () -> {
				if (--pending[0] > 0) return;
				for (CompletableFuture<?> done : sources) if (done.failure != null) all.settle(null, wrapped(done.failure));
				all.settle(null, null);
			});
		}
		return all;
	}

	public static CompletableFuture<Object> anyOf(CompletableFuture<?>... futures) {
		CompletableFuture<Object> any = new CompletableFuture<>();
		for (CompletableFuture<?> source : futures) any.follow((CompletableFuture<Object>) source);
		return any;
	}

	private CompletableFuture<Void> both(CompletionStage<?> other) { return allOf(this, other.toCompletableFuture()); }
	private CompletableFuture<T> either(CompletionStage<?> other) { return (CompletableFuture<T>) anyOf(this, other.toCompletableFuture()); }

	public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> function, Executor executor) { return this.<U>stage(executor, true, false, target -> target.settle(function.apply(value), null)); }
	public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> action, Executor executor) { return thenRunAsync(() -> action.accept(value), executor); }
	public CompletableFuture<Void> thenRunAsync(Runnable action, Executor executor) { return this.<Void>thenApplyAsync(ignored -> ran(action), executor); }
	public <U> CompletableFuture<U> thenComposeAsync(Function<? super T, ? extends CompletionStage<U>> function, Executor executor) { return this.<U>stage(executor, true, false, target -> target.follow(function.apply(value))); }
	public <U> CompletableFuture<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> function, Executor executor) { return this.<U>stage(executor, true, true, target -> target.settle(function.apply(value, failure), null)); }
	@Since(12) public CompletableFuture<T> exceptionallyAsync(Function<Throwable, ? extends T> function, Executor executor) { return this.<T>stage(executor, false, true, target -> target.settle(function.apply(failure), null)); }
	@Since(12) public CompletableFuture<T> exceptionallyCompose(Function<Throwable, ? extends CompletionStage<T>> function) { return this.<T>stage(INLINE, false, true, target -> target.follow(function.apply(failure))); }
	public <U, V> CompletableFuture<V> thenCombineAsync(CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> function, Executor executor) { return both(other).<V>thenApplyAsync(ignored -> function.apply(value, other.toCompletableFuture().value), executor); }
	public <U> CompletableFuture<Void> thenAcceptBothAsync(CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> action, Executor executor) { return runAfterBothAsync(other, () -> action.accept(value, other.toCompletableFuture().value), executor); }
	public CompletableFuture<Void> runAfterBothAsync(CompletionStage<?> other, Runnable action, Executor executor) { return both(other).thenRunAsync(action, executor); }
	public <U> CompletableFuture<U> applyToEitherAsync(CompletionStage<? extends T> other, Function<? super T, U> function, Executor executor) { return either(other).<U>thenApplyAsync(function, executor); }
	public CompletableFuture<Void> acceptEitherAsync(CompletionStage<? extends T> other, Consumer<? super T> action, Executor executor) { return either(other).thenAcceptAsync(action, executor); }
	public CompletableFuture<Void> runAfterEitherAsync(CompletionStage<?> other, Runnable action, Executor executor) { return either(other).thenRunAsync(action, executor); }

	public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> action, Executor executor) {
		return this.<T>stage(executor, true, true, target -> {
			try {
				action.accept(value, failure);
			} catch (Throwable thrown) {
				if (failure == null) throw thrown;
				if (failure != thrown && System.jdk() > 8) failure.addSuppressed(thrown);
			}
			target.copyFrom(this);
		});
	}

	public <U> CompletableFuture<U> thenApply(Function<? super T, ? extends U> function) { return this.<U>thenApplyAsync(function, INLINE); }
	public CompletableFuture<Void> thenAccept(Consumer<? super T> action) { return thenAcceptAsync(action, INLINE); }
	public CompletableFuture<Void> thenRun(Runnable action) { return thenRunAsync(action, INLINE); }
	public <U> CompletableFuture<U> thenCompose(Function<? super T, ? extends CompletionStage<U>> function) { return this.<U>thenComposeAsync(function, INLINE); }
	public <U> CompletableFuture<U> handle(BiFunction<? super T, Throwable, ? extends U> function) { return this.<U>handleAsync(function, INLINE); }
	public CompletableFuture<T> exceptionally(Function<Throwable, ? extends T> function) { return exceptionallyAsync(function, INLINE); }
	public <U, V> CompletableFuture<V> thenCombine(CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> function) { return this.<U, V>thenCombineAsync(other, function, INLINE); }
	public <U> CompletableFuture<Void> thenAcceptBoth(CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> action) { return this.<U>thenAcceptBothAsync(other, action, INLINE); }
	public CompletableFuture<Void> runAfterBoth(CompletionStage<?> other, Runnable action) { return runAfterBothAsync(other, action, INLINE); }
	public <U> CompletableFuture<U> applyToEither(CompletionStage<? extends T> other, Function<? super T, U> function) { return this.<U>applyToEitherAsync(other, function, INLINE); }
	public CompletableFuture<Void> acceptEither(CompletionStage<? extends T> other, Consumer<? super T> action) { return acceptEitherAsync(other, action, INLINE); }
	public CompletableFuture<Void> runAfterEither(CompletionStage<?> other, Runnable action) { return runAfterEitherAsync(other, action, INLINE); }
	public CompletableFuture<T> whenComplete(BiConsumer<? super T, ? super Throwable> action) { return whenCompleteAsync(action, INLINE); }

	public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> function) { return this.<U>thenApplyAsync(function, defaultExecutor()); }
	public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> action) { return thenAcceptAsync(action, defaultExecutor()); }
	public CompletableFuture<Void> thenRunAsync(Runnable action) { return thenRunAsync(action, defaultExecutor()); }
	public <U> CompletableFuture<U> thenComposeAsync(Function<? super T, ? extends CompletionStage<U>> function) { return this.<U>thenComposeAsync(function, defaultExecutor()); }
	public <U> CompletableFuture<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> function) { return this.<U>handleAsync(function, defaultExecutor()); }
	@Since(12) public CompletableFuture<T> exceptionallyAsync(Function<Throwable, ? extends T> function) { return exceptionallyAsync(function, defaultExecutor()); }
	public <U, V> CompletableFuture<V> thenCombineAsync(CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> function) { return this.<U, V>thenCombineAsync(other, function, defaultExecutor()); }
	public <U> CompletableFuture<Void> thenAcceptBothAsync(CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> action) { return this.<U>thenAcceptBothAsync(other, action, defaultExecutor()); }
	public CompletableFuture<Void> runAfterBothAsync(CompletionStage<?> other, Runnable action) { return runAfterBothAsync(other, action, defaultExecutor()); }
	public <U> CompletableFuture<U> applyToEitherAsync(CompletionStage<? extends T> other, Function<? super T, U> function) { return this.<U>applyToEitherAsync(other, function, defaultExecutor()); }
	public CompletableFuture<Void> acceptEitherAsync(CompletionStage<? extends T> other, Consumer<? super T> action) { return acceptEitherAsync(other, action, defaultExecutor()); }
	public CompletableFuture<Void> runAfterEitherAsync(CompletionStage<?> other, Runnable action) { return runAfterEitherAsync(other, action, defaultExecutor()); }
	public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> action) { return whenCompleteAsync(action, defaultExecutor()); }

	public CompletableFuture<T> toCompletableFuture() { return this; }
	@Since(9) public CompletableFuture<T> copy() { return this.<T>stage(INLINE, false, false, null); }
	@Since(9) public Executor defaultExecutor() { return common(); }
	public boolean isCompletedExceptionally() { return failure != null; }
	public int getNumberOfDependents() { return dependents.size(); }
	public T getNow(T fallback) { return settled ? joined("getNow") : fallback; }
	public T get() { return got(Gate.FOREVER); }
	public T get(long time, TimeUnit unit) { return got(Gate.patience(time, unit)); }

	public T join() {
		awaitResult(Gate.UNINTERRUPTIBLY);
		return joined("join");
	}

	private void awaitResult(long patience) {
		if (!settled) ForkJoinPool.whileBlocked(() -> awaitSettled(patience));
	}

	private T joined(String method) {
		checkCancelled(method);
		if (failure != null) throw (CompletionException) wrapped(failure);
		return value;
	}

	private T got(long patience) throws ExecutionException {
		awaitResult(patience);
		checkCancelled("get");
		if (failure != null) throw new ExecutionException(failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure);
		return value;
	}

	private void checkCancelled(String method) {
		if (failure instanceof CancellationException cancelled) {
			throw System.jdk() < 23 ? cancelled : (CancellationException) new CancellationException(method).initCause(cancelled);
		}
	}

	@Since(9) public CompletableFuture<T> orTimeout(long time, TimeUnit unit) { return unlessDone(() -> completeExceptionally(new TimeoutException()), time, unit); }
	@Since(9) public CompletableFuture<T> completeOnTimeout(T value, long time, TimeUnit unit) { return unlessDone(() -> complete(value), time, unit); }
	@Since(9) public static Executor delayedExecutor(long time, TimeUnit unit) { return delayedExecutor(time, unit, common()); }
	@Since(9) public static Executor delayedExecutor(long time, TimeUnit unit, Executor executor) { return task -> later(() -> executor.execute(task), time, unit); }

	private CompletableFuture<T> unlessDone(Runnable action, long time, TimeUnit unit) {
		if (!settled) later(action, time, unit);
		return this;
	}

	private static void later(Runnable action, long time, TimeUnit unit) {
		TimerTask task = new TimerTask() {
			public void run() { new CompletableFuture<Void>().attempt(action); }
		};
		Timer timer = delays;
		if (timer == null) delays = timer = new Timer(System.jdk() < 25 ? "CompletableFutureDelayScheduler" : "ForkJoinPool.commonPool-delayScheduler", true);
		timer.schedule(task, Math.max(0, unit.toMillis(time)));
	}

	public String toString() {
		String waiting = dependents.isEmpty() ? "" : ", " + dependents.size() + " dependents";
		String how = failure == null ? "normally" : System.jdk() == 8 ? "exceptionally" : "exceptionally: " + (System.jdk() > 17 ? failure.getClass().getName() : failure);
		return super.toString() + (settled ? "[Completed " + how + "]" : "[Not completed" + waiting + "]");
	}
}
