// The names that javac gives to lambdas and anonymous classes, as stack traces show them.
import java.util.concurrent.Callable;
import java.util.function.*;

class Main {
    static Runnable early = () -> where();
    Runnable field = () -> where();

    static void where() {
        StackTraceElement[] trace = new Throwable().getStackTrace();
        for (int i = 1; i <= 2; i++) System.out.print(trace[i].getClassName() + "." + trace[i].getMethodName() + ":" + trace[i].getLineNumber() + " ");
        System.out.println();
    }

    static void run(Runnable task) { task.run(); }

    static Main both(Runnable first, Runnable second) {
        first.run();
        second.run();
        return new Main();
    }

    Main then(Runnable task) { task.run(); return this; }

    public static void main(String[] args) throws Exception {
        run(() -> {
            where();
            run(() -> where());
        });
        early.run();
        both(() -> where(), () -> where())
                .then(() -> where())
                .then(new Runnable() { public void run() { where(); } })
                .then(new Runnable() { public void run() { Main.run(() -> where()); } })
                .field.run();
        Callable<String> bridged = new Callable<String>() {
            public String call() {
                where();
                return "";
            }
        };
        bridged.call();
        other();
        late.run();
    }

    static void other() { run(() -> where()); }

    static Runnable late = new Runnable() { public void run() { where(); } };
}
