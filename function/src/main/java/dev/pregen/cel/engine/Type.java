package dev.pregen.cel.engine;

import com.google.common.primitives.UnsignedLong;
import dev.cel.common.types.CelType;
import dev.cel.common.types.ListType;
import dev.cel.common.types.MapType;
import dev.cel.common.types.OpaqueType;
import dev.cel.common.types.OptionalType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.types.TypeParamType;
import dev.cel.common.values.CelByteString;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A type as the checker sees it, and the class of its values at run time. */
public record Type<T>(CelType checked, Class<? super T> runtime) {
    public static final Type<Object> DYN = new Type<>(SimpleType.DYN, Object.class);
    public static final Type<Boolean> BOOL = new Type<>(SimpleType.BOOL, Boolean.class);
    public static final Type<Long> INT = new Type<>(SimpleType.INT, Long.class);
    public static final Type<UnsignedLong> UINT = new Type<>(SimpleType.UINT, UnsignedLong.class);
    public static final Type<Double> DOUBLE = new Type<>(SimpleType.DOUBLE, Double.class);
    public static final Type<String> STRING = new Type<>(SimpleType.STRING, String.class);
    public static final Type<CelByteString> BYTES = new Type<>(SimpleType.BYTES, CelByteString.class);
    public static final Type<Instant> TIMESTAMP = new Type<>(SimpleType.TIMESTAMP, Instant.class);
    public static final Type<Duration> DURATION = new Type<>(SimpleType.DURATION, Duration.class);

    /** Any type, but the same one wherever it stands in a signature. */
    public static final Type<Object> SAME = new Type<>(TypeParamType.create("T"), Object.class);

    public static final Type<List<?>> LIST = listOf(DYN);
    public static final Type<Map<?, ?>> OBJECT = mapOf(DYN);

    /** Items are not checked at run time. */
    public static Type<List<?>> listOf(Type<?> item) {
        return new Type<>(ListType.create(item.checked), List.class);
    }

    /** A map with string keys. Entries are not checked at run time. */
    public static Type<Map<?, ?>> mapOf(Type<?> value) {
        return new Type<>(MapType.create(SimpleType.STRING, value.checked), Map.class);
    }

    public static Type<Optional<?>> optionalOf(Type<?> value) {
        return new Type<>(OptionalType.create(value.checked), Optional.class);
    }

    /** A type that only its own functions can look into. */
    public static <T> Type<T> opaque(String name, Class<T> runtime) {
        return new Type<>(OpaqueType.create(name), runtime);
    }

    @SuppressWarnings("unchecked") // The dispatcher has compared the value with the runtime class.
    T cast(Object value) {
        return (T) value;
    }
}
