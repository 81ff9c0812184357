package dev.pregen.classic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.classic.conditions.Operator;
import dev.pregen.yaml.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected values are the answers of the Kyverno CLI 1.17.1, but for those that a test says are newer. */
class OperatorTest {
    private static boolean holds(String key, String operator, String value) {
        return Operator.named(operator).holds(Json.parse(key), Json.parse(value));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        true        | Equals    | true        | true
        true        | Equals    | "true"      | false
        "true"      | Equals    | true        | false
        5           | Equals    | "5.0"       | true
        "5"         | Equals    | 5           | false
        "5"         | Equals    | "5.0"       | true
        "5"         | Equals    | "*"         | false
        "1h"        | Equals    | 3600        | true
        3600        | Equals    | "1h"        | false
        "1h"        | Equals    | "60m"       | true
        "0"         | Equals    | 0           | false
        "a"         | Equals    | "a*"        | true
        "a*"        | Equals    | "a"         | false
        ["a","b"]   | Equals    | ["a","b"]   | true
        {"x":1}     | Equals    | {"x":1}     | true
        null        | Equals    | null        | false
        "a"         | NotEquals | "b"         | true
        "a"         | NotEquals | "*"         | false
        "a"         | NotEquals | null        | true
        null        | NotEquals | "a"         | false
        """)
    void equality(String key, String operator, String value, boolean expected) {
        assertThat(holds(key, operator, value)).isEqualTo(expected);
    }

    @Test
    void oldSpellingsAreAliases() {
        assertThat(Operator.named("Equal")).isEqualTo(Operator.EQUALS);
        assertThat(Operator.named("NotEqual")).isEqualTo(Operator.NOT_EQUALS);
    }

    @Test
    void aQuantityDiffersFromAWordAsInKyvernoAfter117() {
        assertThat(holds("\"5\"", "NotEquals", "\"a\"")).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        "500m"   | GreaterThan                 | 5        | true
        "500m"   | GreaterThan                 | "1"      | false
        "2Gi"    | GreaterThan                 | "1Gi"    | true
        "2Gi"    | GreaterThan                 | 5        | false
        "1.10.0" | GreaterThan                 | "1.9.0"  | true
        "1.10.0" | GreaterThan                 | "v1.9.0" | false
        5        | GreaterThan                 | 5        | false
        5        | GreaterThanOrEquals         | "5.0"    | true
        "a"      | GreaterThanOrEquals         | "a"      | false
        5        | LessThan                    | "1Gi"    | false
        "1.5"    | LessThan                    | 5        | true
        "5"      | LessThan                    | "1h"     | true
        "60m"    | LessThan                    | "1h"     | false
        "60m"    | LessThanOrEquals            | "1h"     | true
        "a"      | LessThanOrEquals            | "b"      | false
        "500m"   | DurationGreaterThan         | 3600     | true
        "1h"     | DurationGreaterThan         | 3600     | false
        "1h"     | DurationGreaterThanOrEquals | 3600     | true
        "5"      | DurationGreaterThanOrEquals | 5        | false
        "0"      | DurationLessThan            | "1h"     | true
        3600     | DurationLessThan            | "1h"     | false
        3600     | DurationLessThanOrEquals    | "1h"     | true
        "a"      | DurationLessThanOrEquals    | "1h"     | false
        """)
    void order(String key, String operator, String value, boolean expected) {
        assertThat(holds(key, operator, value)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        "a"       | AnyIn    | ["a*"]            | true
        "a*"      | AnyIn    | ["a"]             | true
        1000000   | AnyIn    | ["1000000"]       | false
        5         | AnyIn    | "1-10"            | true
        "1h"      | AnyIn    | "30m-2h"          | true
        "2Gi"     | AnyIn    | "1Mi-3Gi"         | true
        5         | AnyIn    | "[\\"a\\",\\"5\\"]" | true
        "a"       | AnyIn    | "[\\"a*\\"]"      | false
        ["a"]     | AnyIn    | "[\\"a*\\"]"      | true
        []        | AnyIn    | ["a"]             | false
        {"x":1}   | AnyIn    | "*"               | false
        ["a","b"] | AllIn    | ["a"]             | false
        ["a"]     | AllIn    | ["a","b"]         | true
        []        | AllIn    | ["a"]             | true
        [5,"20"]  | AllIn    | "1-10"            | false
        "a"       | AnyNotIn | "b"               | true
        "a"       | AnyNotIn | "5"               | false
        ["a","b"] | AnyNotIn | ["a"]             | true
        [5,"20"]  | AnyNotIn | "1-10"            | true
        []        | AnyNotIn | ["a"]             | false
        ["a","b"] | AllNotIn | ["a"]             | false
        ["5"]     | AllNotIn | ["a","b"]         | true
        []        | AllNotIn | ["a"]             | true
        ["a"]     | AllNotIn | "1-10"            | true
        ["a"]     | AnyNotIn | "1-10"            | false
        null      | AllNotIn | ["a"]             | false
        "a"       | In       | ["a*"]            | true
        ["a"]     | In       | ["a*"]            | false
        5         | In       | "1-10"            | false
        []        | In       | ["a"]             | true
        "a"       | NotIn    | "b"               | false
        "b"       | NotIn    | ["a"]             | true
        ["a","b"] | NotIn    | ["a"]             | true
        """)
    void sets(String key, String operator, String value, boolean expected) {
        assertThat(holds(key, operator, value)).isEqualTo(expected);
    }
}
