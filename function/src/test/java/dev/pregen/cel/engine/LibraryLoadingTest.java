package dev.pregen.cel.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cel.checker.CelCheckerBuilder;
import dev.cel.common.CelFunctionDecl;
import dev.cel.common.CelOptions;
import dev.cel.common.types.CelKind;
import dev.cel.compiler.CelCompilerBuilder;
import dev.cel.compiler.CelCompilerLibrary;
import dev.cel.parser.CelMacro;
import dev.cel.parser.CelParserBuilder;
import dev.cel.runtime.RuntimeEquality;
import dev.cel.runtime.RuntimeHelpers;
import dev.pregen.Pregen;
import dev.pregen.cel.library.Libraries;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Libraries are chosen by words in the policy's text, so a function whose name has none of them would be unknown. */
class LibraryLoadingTest {
    private static final Map<String, String> MACRO_RECEIVERS =
            Map.of("greatest", "math.", "least", "math.", "getExt", "proto.", "hasExt", "proto.");

    @Test
    void eachFunctionAndMacroLoadsItsOwnLibrary() throws IOException {
        // The source has every word that it looks for, so it loads all libraries.
        Map<String, Set<String>> all = declaredFor(
                Files.readString(Pregen.ROOT.resolve("function/src/main/java/dev/pregen/cel/library/Libraries.java")));
        assertThat(all).containsKeys("lowerAscii", "math.greatest", "sortBy", "sha256", "isURL", "random");
        assertThat(declaredFor("")).isEmpty();
        all.forEach((name, overloads) ->
                assertThat(declaredFor(name).get(name)).as(name).isEqualTo(overloads));
    }

    /** The overloads that a policy with this text gets, by the name that it would write. */
    private static Map<String, Set<String>> declaredFor(String text) {
        Map<String, Set<String>> declared = new TreeMap<>();
        Functions functions = new Functions(
                recorder(CelCompilerBuilder.class, declared),
                RuntimeEquality.create(RuntimeHelpers.create(), CelOptions.DEFAULT));
        Libraries.addKubernetes(functions, text);
        Libraries.addKyverno(functions, text, Optional.empty());
        // Only macros call these.
        declared.keySet().removeIf(name -> name.contains("@"));
        return declared;
    }

    private static <T> T recorder(Class<T> builder, Map<String, Set<String>> declared) {
        return builder.cast(Proxy.newProxyInstance(
                builder.getClassLoader(), new Class<?>[] {builder}, (self, method, arguments) -> {
                    note(arguments, declared);
                    return self;
                }));
    }

    private static void note(Object argument, Map<String, Set<String>> declared) {
        if (argument instanceof Object[] several) {
            note(List.of(several), declared);
        } else if (argument instanceof Iterable<?> several) {
            several.forEach(each -> note(each, declared));
        } else if (argument instanceof CelCompilerLibrary library) {
            library.setParserOptions(recorder(CelParserBuilder.class, declared));
            library.setCheckerOptions(recorder(CelCheckerBuilder.class, declared));
        } else if (argument instanceof CelMacro macro) {
            String name = MACRO_RECEIVERS.getOrDefault(macro.getFunction(), "") + macro.getFunction();
            declared.computeIfAbsent(name, added -> new TreeSet<>()).add("macro of " + macro.getArgumentCount());
        } else if (argument instanceof CelFunctionDecl function) {
            // A value such as a URL comes only from another function of its library, which loads it.
            function.overloads().stream()
                    .filter(overload ->
                            overload.parameterTypes().stream().noneMatch(type -> type.kind() == CelKind.OPAQUE))
                    .forEach(overload -> declared.computeIfAbsent(function.name(), added -> new TreeSet<>())
                            .add(overload.overloadId()));
        }
    }
}
