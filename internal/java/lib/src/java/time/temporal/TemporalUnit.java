package java.time.temporal;

public interface TemporalUnit {
	Duration getDuration();
}
