ExecutorService pool =
    Executors.newFixedThreadPool(1);

Runnable greet = () -> System.out.println("hello");
Callable<Integer> multiply = () -> 6 * 7;

Future<?> first = pool.submit(greet);
System.out.println("Runnable: " + first.get());

Future<Integer> second = pool.submit(multiply);
System.out.println("Callable: " + second.get());
pool.shutdown();
