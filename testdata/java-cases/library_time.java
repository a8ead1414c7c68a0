// Durations, dates and their formats. The recorder and the model both run in UTC.
import java.text.*;
import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;
import java.util.concurrent.*;

class Main {
    public static void main(String[] args) throws Exception {
        show(Duration.ZERO, Duration.ofMillis(1500), Duration.ofMillis(-1500), Duration.ofMillis(-500), Duration.ofSeconds(3661), Duration.ofDays(2), Duration.ofNanos(1), Duration.ofSeconds(-60), Duration.ofSeconds(10), Duration.of(3, ChronoUnit.MILLIS).multipliedBy(1000).dividedBy(4), Duration.ofMillis(-1500).toMillis(), Duration.ofMillis(-1500).getSeconds());
        Instant instant = Instant.ofEpochMilli(1709210096789L);
        show(instant, Instant.EPOCH, instant.plusSeconds(86400).truncatedTo(ChronoUnit.HOURS), instant.plusNanos(1000), Duration.between(instant, instant.plusMillis(2500)), ChronoUnit.SECONDS.between(instant.plusMillis(2500), instant), instant.isAfter(Instant.EPOCH), Date.from(instant), new Date(0), new Date(-86400001L), ChronoUnit.MILLIS);
        LocalDateTime moment = LocalDateTime.of(2023, 12, 31, 23, 59, 30);
        show(moment, moment.plusSeconds(30), moment.plusDays(60).toLocalDate(), moment.withHour(3).withNano(120_000_000), moment.getDayOfWeek(), moment.with(DayOfWeek.THURSDAY), moment.toLocalTime().plusHours(2), LocalTime.NOON, LocalDate.of(2000, 2, 29).getDayOfYear(), LocalDate.of(1900, 3, 1).minusDays(1), moment.until(moment.plusHours(49), ChronoUnit.DAYS));
        show(moment.format(DateTimeFormatter.ofPattern("yyyy/MM/dd hh:mm:ss.SSS a, EEE MMMM d 'at' H''", Locale.US)), moment.format(DateTimeFormatter.ofPattern("yyyy年M月d日")), DateTimeFormatter.ISO_LOCAL_TIME.format(moment.withNano(120_000_000)), moment.format(DateTimeFormatter.ISO_LOCAL_DATE_TIME));
        attempt(() -> LocalTime.of(24, 0));
        attempt(() -> LocalDate.of(2023, 13, 1));
        attempt(() -> LocalDate.of(2023, 4, 31));
        attempt(() -> LocalDate.of(2023, 2, 29));
        SimpleDateFormat format = new SimpleDateFormat("yyyy-MM-dd HH:mm:ss");
        show(format.format(Date.from(instant)), format.format(1000L), format.parse("2020-1-32 10:00:05 and more").getTime(), new SimpleDateFormat("yyMMdd mm:ss:S EEEE Z", Locale.US).format(new Date(5)), new SimpleDateFormat("YYYY-MM-dd", Locale.US).format(format.parse("2019-12-30 00:00:00")));
        show(DateFormat.getInstance().format(0L), DateFormat.getDateInstance().format(0L), DateFormat.getTimeInstance().format(0L), DateFormat.getDateTimeInstance().format(0L), new SimpleDateFormat("HH:mm", Locale.KOREA).format(0L), instant.atZone(ZoneId.systemDefault()).toLocalDateTime());
        attempt(() -> format.parse("soon"));
        System.out.println(String.format("%tT %<tF %<tH:%<tM:%<tS.%<tL %tR %tc", instant.toEpochMilli(), moment, new Date(0)));
        Calendar calendar = Calendar.getInstance();
        calendar.setTime(format.parse("2024-01-31 08:00:00"));
        calendar.add(Calendar.MONTH, 1);
        calendar.add(Calendar.SECOND, 90);
        calendar.set(Calendar.HOUR_OF_DAY, 25);
        show(calendar.getTime(), calendar.get(Calendar.MONTH), calendar.get(Calendar.MINUTE));
        Instant before = Instant.now();
        Thread.sleep(1050);
        show(Duration.between(before, Instant.now()).getSeconds());
    }

    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

    interface Attempt { void run() throws Exception; }

    static void attempt(Attempt action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (NullPointerException | ClassCastException e) {
            System.out.println(e.getClass().getName());
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
