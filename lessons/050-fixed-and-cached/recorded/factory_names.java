import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.concurrent.Executors;

public class Main {
    public static void main(String[] args) {
        Arrays.stream(Executors.class.getMethods())
            .map(Method::getName)
            .filter(name -> name.startsWith("new"))
            .distinct()
            .sorted()
            .forEach(System.out::println);
    }
}
