ExecutorService orders = new ThreadPoolExecutor(
    2, 8, 5, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>());
ExecutorService prices = orders;

List<Future<Integer>> bills = new ArrayList<>();
for (int i = 1; i <= 2; i++) {
    bills.add(orders.submit(() -> {
        Thread.sleep(500);
        return prices.submit(() -> 42).get();
    }));
}
System.out.println("orders placed");
for (Future<Integer> bill : bills) {
    System.out.println("paid " + bill.get());
}
orders.shutdown();
prices.shutdown();
