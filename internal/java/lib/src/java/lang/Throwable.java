package java.lang;

/** The machine makes exceptions without running a constructor, so every field's default is its zero. */
public class Throwable implements Serializable {
	private String detailMessage;
	private Throwable cause;
	private long[] backtrace;
	private StackTraceElement[] stackTrace;
	private ArrayList<Throwable> suppressed;
	private boolean causeGiven, neverSuppresses, traceless;

	public Throwable() { fillInStackTrace(); }
	public Throwable(Throwable cause) { this(cause == null ? null : cause.toString(), cause); }
	public Throwable(String message, Throwable cause) { this(message, cause, true, true); }

	public Throwable(String message) {
		fillInStackTrace();
		detailMessage = message;
	}

	protected Throwable(String message, Throwable cause, boolean enableSuppression, boolean writableStackTrace) {
		if (writableStackTrace) fillInStackTrace();
		detailMessage = message;
		this.cause = cause;
		causeGiven = true;
		neverSuppresses = !enableSuppression;
		traceless = !writableStackTrace;
	}

	public String getMessage() { return detailMessage; }
	public String getLocalizedMessage() { return getMessage(); }
	public Throwable getCause() { return cause; }

	public String toString() {
		String message = getLocalizedMessage();
		return message == null ? getClass().getName() : getClass().getName() + ": " + message;
	}

	public Throwable initCause(Throwable cause) {
		if (causeGiven || this.cause != null) {
			throw new IllegalStateException("Can't overwrite cause with " + (cause == null ? "a null" : cause.toString()), this);
		}
		if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
		this.cause = cause;
		causeGiven = true;
		return this;
	}

	public final void addSuppressed(Throwable other) {
		if (other == this) throw new IllegalArgumentException("Self-suppression not permitted", other);
		if (other == null) throw new NullPointerException("Cannot suppress a null exception.");
		if (neverSuppresses) return;
		if (suppressed == null) suppressed = new ArrayList<>();
		suppressed.add(other);
	}

	public final Throwable[] getSuppressed() {
		return suppressed == null ? new Throwable[0] : suppressed.toArray(new Throwable[0]);
	}

	public Throwable fillInStackTrace() {
		if (!traceless) {
			backtrace = capture();
			stackTrace = null;
		}
		return this;
	}

	public StackTraceElement[] getStackTrace() { return stackTrace == null ? StackTraceElement.of(backtrace, this) : stackTrace.clone(); }
	public void setStackTrace(StackTraceElement[] frames) { if (!traceless) stackTrace = frames.clone(); }
	public void printStackTrace() { printStackTrace(System.err); }
	public void printStackTrace(PrintStream out) { out.print(traceText()); }
	public void printStackTrace(PrintWriter out) { out.print(traceText()); }

	final String traceText() {
		StringBuilder text = new StringBuilder();
		report(text, "", "", new StackTraceElement[0], new ArrayList<>());
		return text.toString();
	}

	/** Frames that the enclosing exception has shown already are only counted. */
	private void report(StringBuilder text, String indent, String caption, StackTraceElement[] enclosing, ArrayList<Throwable> seen) {
		for (Throwable earlier : seen) {
			if (earlier == this) {
				text.append(indent + caption + "[CIRCULAR REFERENCE: " + this + "]\n");
				return;
			}
		}
		seen.add(this);
		text.append(indent + caption + this + "\n");
		StackTraceElement[] frames = getStackTrace();
		int shared = 0, most = Math.min(frames.length, enclosing.length);
		while (shared < most && frames[frames.length - 1 - shared].equals(enclosing[enclosing.length - 1 - shared])) shared++;
		for (int i = 0; i < frames.length - shared; i++) text.append(indent + "\tat " + frames[i] + "\n");
		if (shared > 0) text.append(indent + "\t... " + shared + " more\n");
		for (Throwable other : getSuppressed()) other.report(text, indent + "\t", "Suppressed: ", frames, seen);
		Throwable cause = getCause();
		if (cause != null) cause.report(text, indent, "Caused by: ", frames, seen);
	}

	/** A worker of JDK 8 asks this. */
	private boolean isChecked() { return !(this instanceof RuntimeException || this instanceof Error); }

	private native long[] capture();
}
