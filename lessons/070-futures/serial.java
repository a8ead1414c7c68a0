ExecutorService pool =
    Executors.newFixedThreadPool(2);

Future<String> tea = pool.submit(() -> make("tea"));
System.out.println(tea.get());
Future<String> egg = pool.submit(() -> make("egg"));
System.out.println(egg.get());
pool.shutdown();

static String make(String dish) throws Exception {
    Thread.sleep(1000);
    return dish + " is ready";
}
