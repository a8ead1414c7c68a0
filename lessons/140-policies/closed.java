ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 1, 0, TimeUnit.SECONDS,
    new ArrayBlockingQueue<>(2),
    new ThreadPoolExecutor.CallerRunsPolicy());
pool.shutdown();

Future<String> bill = pool.submit(() -> "paid");
System.out.println("submit returned");
try {
    System.out.println(bill.get(2, TimeUnit.SECONDS));
} catch (TimeoutException e) {
    System.out.println("no answer");
}
