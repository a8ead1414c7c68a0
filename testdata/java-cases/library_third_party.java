// needs jars
// Recorded with Guava 31.1, Commons Lang 3.12, Spring 4.3, JUnit 4.13 and 5.9, and AssertJ 3.14.
import java.util.*;
import java.util.concurrent.*;
import com.google.common.collect.Lists;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.springframework.core.task.TaskRejectedException;
import org.springframework.scheduling.concurrent.*;
import static org.assertj.core.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.*;

class Main {
    public static void main(String[] args) throws Exception {
        ThreadFactory guava = new ThreadFactoryBuilder().setNameFormat("guava-%02d").setDaemon(true).setPriority(3).build();
        ThreadFactory commons = new BasicThreadFactory.Builder().namingPattern("commons-%s").daemon(true).build();
        for (ThreadFactory factory : Arrays.asList(guava, guava, commons, new ThreadFactoryBuilder().build(), new CustomizableThreadFactory("spring-"), new CustomizableThreadFactory())) {
            Thread thread = factory.newThread(() -> {});
            show(thread.getName(), thread.isDaemon(), thread.getPriority());
        }
        show(Lists.partition(Lists.newArrayList(1, 2, 3, 4, 5), 2));
        show(org.apache.commons.lang3.RandomUtils.nextInt(3, 3), org.apache.commons.lang3.RandomUtils.nextLong(4, 5));
        ThreadPoolTaskExecutor executor = new ThreadPoolTaskExecutor();
        attempt(() -> executor.execute(() -> {}));
        executor.setMaxPoolSize(2);
        executor.setQueueCapacity(1);
        executor.setBeanName("bean");
        executor.setTaskDecorator(task -> { show("decorated"); return task; });
        executor.initialize();
        show(executor.submit(() -> Thread.currentThread().getName()).get(), executor.getThreadPoolExecutor().getKeepAliveTime(TimeUnit.SECONDS));
        for (int i = 0; i < 3; i++) {
            Thread.sleep(100);
            executor.submit(() -> { Thread.sleep(5000); return null; });
        }
        try { executor.execute(() -> {}); } catch (TaskRejectedException e) { show(e.getCause().getClass(), executor.getPoolSize()); }
        executor.shutdown();
        show(executor.getThreadPoolExecutor().awaitTermination(1, TimeUnit.SECONDS));
        verdict(() -> assertEquals(1, 2));
        verdict(() -> assertEquals("a", "b", "why"));
        verdict(() -> assertEquals(2, Arrays.asList(2).get(0)));
        verdict(() -> assertEquals(2L, Long.valueOf(2)));
        verdict(() -> assertEquals(Arrays.asList(2).get(0), 3));
        verdict(() -> assertEquals(Long.valueOf(2), 2L));
        verdict(() -> org.junit.jupiter.api.Assertions.fail("why", new Error()));
        verdict(() -> assertEquals(1.0, 1.05, 0.1));
        verdict(() -> assertTrue(false));
        verdict(() -> assertNull("x"));
        verdict(() -> assertNotNull(null));
        verdict(() -> assertNotEquals(1, 1));
        verdict(() -> assertThrows(IllegalStateException.class, () -> {}));
        verdict(() -> assertThrows(IllegalStateException.class, () -> { throw new TimeoutException(); }));
        verdict(() -> show(assertThrows(RuntimeException.class, () -> Integer.parseInt("x")).getMessage()));
        verdict(() -> show(assertDoesNotThrow(() -> "value")));
        verdict(() -> org.junit.Assert.assertEquals("why", 1, 2));
        verdict(() -> org.junit.Assert.assertTrue(false));
        passes(() -> assertThat(3).isEqualTo(3).isBetween(1, 3).isPositive());
        passes(() -> assertThat(3L).isEqualTo(3).isLessThan(3));
        passes(() -> assertThat(true).as("flag").isFalse());
        passes(() -> assertThat("pool-1").startsWith("pool").contains("-", "1").isNotEmpty());
        passes(() -> assertThat(Arrays.asList(2, 1, 2)).hasSize(3).containsOnly(1, 2).containsExactlyInAnyOrder(1, 2, 2));
        passes(() -> assertThat(Arrays.asList(2, 1)).containsExactly(1, 2));
        passes(() -> assertThat(Thread.State.NEW).isEqualTo(Thread.State.NEW).isNotNull());
        passes(() -> assertThatThrownBy(() -> Integer.parseInt("x")).isInstanceOf(IllegalArgumentException.class).hasMessageContaining("x"));
        passes(() -> assertThatThrownBy(() -> {}));
        passes(() -> assertThatCode(() -> {}).doesNotThrowAnyException());
    }

    static void verdict(Runnable check) {
        try { check.run(); show("passes"); } catch (AssertionError e) { show(e); }
    }

    static void passes(Runnable check) {
        try { check.run(); show(true); } catch (AssertionError e) { show(false); }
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
