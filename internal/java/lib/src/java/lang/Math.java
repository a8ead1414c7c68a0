package java.lang;

public final class Math {
	public static final double PI = 3.141592653589793, E = 2.718281828459045;
	private static Random random;

	private Math() {}

	public static int abs(int x) { return x < 0 ? -x : x; }
	public static long abs(long x) { return x < 0 ? -x : x; }
	public static float abs(float x) { return x <= 0 ? 0 - x : x; }
	public static double abs(double x) { return x <= 0 ? 0 - x : x; }
	public static int max(int a, int b) { return a > b ? a : b; }
	public static long max(long a, long b) { return a > b ? a : b; }
	public static float max(float a, float b) { return -min(-a, -b); }
	public static double max(double a, double b) { return -min(-a, -b); }
	public static int min(int a, int b) { return a < b ? a : b; }
	public static long min(long a, long b) { return a < b ? a : b; }
	public static float min(float a, float b) { return (float) min((double) a, (double) b); }
	public static double min(double a, double b) { return a != a || b == b && Double.compare(a, b) < 0 ? a : b; }
	public static double signum(double x) { return x > 0 ? 1 : x < 0 ? -1 : x; }
	public static float signum(float x) { return x > 0 ? 1 : x < 0 ? -1 : x; }
	public static int round(float x) { return (int) floor(x + 0.5); }
	public static long round(double x) { return (long) (x - floor(x) >= 0.5 ? ceil(x) : floor(x)); }
	public static double toRadians(double degrees) { return System.jdk() > 8 ? degrees * (PI / 180) : degrees / 180 * PI; }
	public static double toDegrees(double radians) { return System.jdk() > 8 ? radians * (180 / PI) : radians * 180 / PI; }
	public static int floorDiv(int a, int b) { return (int) floorDiv((long) a, (long) b); }
	public static long floorDiv(long a, long b) { return a % b != 0 && (a ^ b) < 0 ? a / b - 1 : a / b; }
	public static int floorMod(int a, int b) { return a - floorDiv(a, b) * b; }
	public static long floorMod(long a, long b) { return a - floorDiv(a, b) * b; }
	@Since(9) public static int floorMod(long a, int b) { return (int) floorMod(a, (long) b); }
	@Since(21) public static int clamp(long value, int low, int high) { return (int) min(high, max(value, low)); }
	public static int addExact(int a, int b) { return toIntExact((long) a + b); }
	public static int subtractExact(int a, int b) { return toIntExact((long) a - b); }
	public static int multiplyExact(int a, int b) { return toIntExact((long) a * b); }
	public static long addExact(long a, long b) { return exact(a + b, a + b < a != b < 0); }
	public static long subtractExact(long a, long b) { return exact(a - b, a - b > a != b < 0); }
	public static long multiplyExact(long a, long b) { return exact(a * b, b != 0 && (a * b / b != a || a == Long.MIN_VALUE && b == -1)); }

	public static int toIntExact(long value) {
		if ((int) value != value) throw new ArithmeticException("integer overflow");
		return (int) value;
	}

	private static long exact(long value, boolean overflowed) {
		if (overflowed) throw new ArithmeticException("long overflow");
		return value;
	}

	public static double random() {
		if (random == null) random = new Random();
		return random.nextDouble();
	}

	public static native double floor(double x);
	public static native double ceil(double x);
	public static native double rint(double x);
	public static native double sqrt(double x);
	public static native double cbrt(double x);
	public static native double exp(double x);
	public static native double log(double x);
	public static native double log10(double x);
	public static native double sin(double x);
	public static native double cos(double x);
	public static native double tan(double x);
	public static native double asin(double x);
	public static native double acos(double x);
	public static native double atan(double x);
	public static native double atan2(double y, double x);
	public static native double hypot(double x, double y);
	public static native double pow(double base, double exponent);
}
