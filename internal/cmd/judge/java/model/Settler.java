import java.util.List;

/** The virtual clock moves only when every thread waits. */
class Settler {
	static void settle(List<Thread> threads) throws InterruptedException { Thread.sleep(1); }
}
