package java.lang;

public final class StackTraceElement {
	private static final int NATIVE = -2;

	private final String className, methodName, fileName;
	private final int lineNumber;
	private String moduleName;

	public StackTraceElement(String className, String methodName, String fileName, int lineNumber) {
		this.className = className;
		this.methodName = methodName;
		this.fileName = fileName;
		this.lineNumber = lineNumber;
	}

	public String getClassName() { return className; }
	public String getMethodName() { return methodName; }
	public String getFileName() { return fileName; }
	public int getLineNumber() { return lineNumber; }
	@Since(11) public String getModuleName() { return moduleName; }
	public boolean isNativeMethod() { return lineNumber == NATIVE; }
	public int hashCode() { return 31 * className.hashCode() + methodName.hashCode() + lineNumber; }

	public boolean equals(Object other) {
		return other instanceof StackTraceElement that && lineNumber == that.lineNumber
			&& methodName.equals(that.methodName) && className.equals(that.className);
	}

	public String toString() {
		String place = isNativeMethod() ? "Native Method"
			: fileName == null ? "Unknown Source"
			: lineNumber < 0 ? fileName : fileName + ":" + lineNumber;
		return (moduleName == null ? "" : moduleName + "/") + className + "." + methodName + "(" + place + ")";
	}

	/** Names the frames that the machine recorded as the JDK would. Its frames differ with what they threw, if anything. */
	static native StackTraceElement[] of(long[] backtrace, Throwable thrown);
}
