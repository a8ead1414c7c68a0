// logger.out is what Logback 1.2.11 printed without a configuration, less the time that begins each line.
package com.example.concurrency.threadpool;

import org.slf4j.*;

class Main {
    static final Logger log = LoggerFactory.getLogger(Main.class);

    public static void main(String[] args) {
        log.trace("hidden");
        log.debug("{} of {} and {}", 1, new int[] {2, 3});
        log.info("\\{} {}", "escaped", "unused");
        log.warn("{}", (Object) null);
        LoggerFactory.getLogger("short").error("plain {}");
        MDC.put("request", "7");
        log.info("{} {}", MDC.get("request"), MDC.getCopyOfContextMap());
        new Thread(() -> log.info("{}", MDC.get("request")), "other").start();
    }
}
