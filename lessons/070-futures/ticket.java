ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 1, 0, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>());
pool.submit(() -> { Thread.sleep(1000); return 0; });

Future<Integer> answer = pool.submit(() -> 6 * 7);
System.out.println("done: " + answer.isDone());
System.out.println("in the queue: "
    + (pool.getQueue().peek() == answer));

System.out.println("result: " + answer.get());
pool.shutdown();
