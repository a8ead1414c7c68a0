// Package ir is a checked Java program, lowered to a small tree with every name resolved.
// Package check writes it and the compiler reads it.
//
// Types are erased. Nothing is implicit: conversions, boxing, casts that erasure needs,
// varargs arrays, receivers, outer instances, super constructor calls and field initialisers
// all stand in the tree. Lambdas, method references, enums, records, for-each, continue,
// compound assignment, assert, try-with-resources, patterns, switch expressions and switches
// on anything but int are gone. Constants are folded. No tree is deeper than a few hundred nodes.
//
// Library classes are lazy. A *Class costs nothing until Shape, Methods or Dispatch is called,
// and a method's source is not parsed until Body is called. So a Program is not safe for concurrent use.
//
// # What lowering needs from the library
//
//   - Object with a constructor, getClass, hashCode, equals, toString and clone (which must copy an array).
//   - String with valueOf(Object) and equals; Class<T>; Cloneable; Serializable.
//   - The eight boxes, each with static valueOf(primitive), static hashCode(primitive) and intValue or its kin;
//     Float.compare and Double.compare; Void.
//   - Iterable.iterator, Iterator.hasNext and next; AutoCloseable.close.
//   - Throwable.addSuppressed; MatchException(String, Throwable); IllegalArgumentException(String).
//   - Objects.requireNonNull(Object), equals(Object, Object) and hashCode(Object).
//   - Enum<E> with the fields "String name" and "int ordinal", which New presets, and a constructor without parameters.
//     Each enum gets its own values() and valueOf(String).
//   - Record with a constructor without parameters. Each record gets its accessors, equals, hashCode and toString.
//   - Logger and LoggerFactory.getLogger(Class), for @Slf4j; ThreadPoolTaskExecutor.startAsBean(String), for @Bean.
//
// As on a JVM started without -ea, an assert statement is checked and never run.
package ir
