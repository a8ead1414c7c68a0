BlockingQueue<Runnable> saved =
    new LinkedBlockingQueue<>();
ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 1, 0, TimeUnit.SECONDS, saved);

saved.add(() -> System.out.println("job A"));
saved.add(() -> System.out.println("job B"));

Thread.sleep(1000);
System.out.println("waiting: " + saved.size());
pool.shutdown();
