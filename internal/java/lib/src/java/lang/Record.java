package java.lang;

@Since(17)
public abstract class Record {
	protected Record() {}
}
