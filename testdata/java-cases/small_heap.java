// VM options: -Xmx16m
import java.util.*;

public class Main {
	static void keep(int arrays) {
		List<byte[]> kept = new ArrayList<>();
		try {
			while (kept.size() < arrays) kept.add(new byte[2_000_000]);
			System.out.println(arrays + " fit");
		} catch (OutOfMemoryError e) {
			kept.clear();
			System.out.println(arrays + ": " + e.getMessage());
		}
	}

	public static void main(String[] args) {
		keep(3);
		keep(12);
		keep(3);
	}
}
