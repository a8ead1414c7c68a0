package java.util.concurrent;

public interface CompletionStage<T> {
	CompletableFuture<T> toCompletableFuture();
	<U> CompletionStage<U> thenApply(Function<? super T, ? extends U> function);
	<U> CompletionStage<U> thenApplyAsync(Function<? super T, ? extends U> function);
	<U> CompletionStage<U> thenApplyAsync(Function<? super T, ? extends U> function, Executor executor);
	CompletionStage<Void> thenAccept(Consumer<? super T> action);
	CompletionStage<Void> thenRun(Runnable action);
	<U> CompletionStage<U> thenCompose(Function<? super T, ? extends CompletionStage<U>> function);
	<U, V> CompletionStage<V> thenCombine(CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> function);
	<U> CompletionStage<U> handle(BiFunction<? super T, Throwable, ? extends U> function);
	CompletionStage<T> whenComplete(BiConsumer<? super T, ? super Throwable> action);
	CompletionStage<T> exceptionally(Function<Throwable, ? extends T> function);
}
