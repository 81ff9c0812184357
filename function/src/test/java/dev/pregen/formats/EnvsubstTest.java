package dev.pregen.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code BuildHosts} checks the filled values against {@code flux envsubst}. */
public class EnvsubstTest {
    public static final Map<String, String> VALUES = Map.of("A", "abcabc", "U", "ABC", "E", "");

    public static Stream<List<String>> filled() {
        return """
                x${A}y${U} is xabcabcyABC
                ${A:-d} is abcabc
                ${E:-d} is d
                ${E:=d e} is d e
                ${E=d} is d
                ${A:+x} is abcabc
                ${E:-${U}} is ABC
                ${A^} is Abcabc
                ${A^^} is ABCABC
                ${U,} is aBC
                ${U,,} is abc
                ${#A} is 6
                ${A:4} is bc
                ${A:1:2} is bc
                ${A:4:9} is bc
                ${A#a*} is bcabc
                ${A##*b} is c
                ${A%b*} is abca
                ${A%%c*} is ab
                ${A/b/X} is aXcabc
                ${A//b/} is acac
                ${A/#a/X} is Xbcabc
                ${A/%c/X} is abcabX
                ${A/z/X} is abcabc
                ${A/#a/} is abcabc
                ${A#[a-c][a-c]} is cabc
                ${A##*[^c]} is c
                ${A#\\a} is bcabc
                ${A#[a-} is abcabc
                ${A%[a-c]} is abcabc
                $A is $A
                """.lines().map(line -> List.of(line.split(" is ", 2)));
    }

    private static String expand(String text) {
        return Envsubst.expand(text, (name, use) -> Optional.ofNullable(VALUES.get(name)));
    }

    @ParameterizedTest
    @MethodSource("filled")
    void fillsInAsFluxDoes(List<String> pair) {
        assertThat(expand(pair.get(0))).isEqualTo(pair.get(1));
    }

    @ParameterizedTest
    @CsvSource({"${B},${B}", "${B:-${U}},${B:-ABC}", "$${A},$${A}", "$$${U},$$ABC", "${A,${A", "${a.b},${a.b}"})
    void leavesTheRestForFlux(String text, String expected) {
        assertThat(expand(text)).isEqualTo(expected);
    }

    @Test
    void findsTheNames() {
        assertThat(Envsubst.names("${A}-$${B}-${C:-${D}}")).containsExactlyInAnyOrder("A", "C", "D");
    }
}
