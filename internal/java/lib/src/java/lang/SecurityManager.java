package java.lang;

/** There never is one, but thread factories copied from the JDK ask. */
public class SecurityManager {
	private SecurityManager() {}

	public ThreadGroup getThreadGroup() { return Thread.currentThread().getThreadGroup(); }
}
