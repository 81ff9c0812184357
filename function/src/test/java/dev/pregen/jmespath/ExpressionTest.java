package dev.pregen.jmespath;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.formats.Unfilled;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpressionTest {
    private static final Node GIVEN =
            Yaml.parse("{ns: {labels: {tier: gold, app: web}, a-b: {}, ports: [{}]}, secret: hunter2}");

    private static Node evaluate(String text) {
        return JmesPath.compile(text).evaluate(GIVEN, Optional.empty());
    }

    private static JmesPathException failure(String text) {
        return assertThrows(JmesPathException.class, () -> evaluate(text));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            ns.labels.teir => no key "teir" in ns.labels => did you mean "tier"?
            (ns).labels.zone => no key "zone" in ns.labels =>
            ns."a-b".c => no key "c" in ns."a-b" =>
            ns.ports[0].name => no key "name" in ns.ports[0] =>
            merge(ns).zone => no key "zone" in merge(...) =>
            zone => no key "zone" =>
            to_uper('a') => unknown function to_uper() => did you mean "to_upper"?
            trim('a') => trim() takes 2 arguments, not 1 =>
            merge() => merge() takes at least 1 argument, not 0 =>
            ns. => syntax error: the expression ends too soon =>
            length(ns => syntax error: the expression ends too soon =>
            ns || 'a => syntax error at column 7: the ' is never closed =>
            ns || 5 => syntax error at column 7: unexpected "5" => put a number in backticks
            ns.a-b => syntax error at column 5: unexpected "-" => put a key with - or / in double quotes
            ns.a/b => syntax error at column 5: unexpected "/" => put a key with - or / in double quotes
            to_upper(zone) => to_upper(): argument 1 must be a string, not null => a missing key is null here
            add('1h', '30m') => add(): cannot combine a duration with a quantity => '30m0s'
            multiply('2000000h', `2`) => multiply(): the result is longer than the 292 years that a duration can hold =>
            random('[a-z]')[] => random(): the output would change with every run => sha256
            is_external_url('') => is_external_url(): it asks DNS, and pregen uses no network => regex_match
            time_now()[?a] => time_now(): it reads the clock, so the output would change with every run => --now
            """)
    void explainsAFailure(String text, String reason, String hint) {
        JmesPathException failure = failure(text);
        assertThat(Sensitive.reveal(failure.reason())).isEqualTo(reason);
        if (hint == null) {
            assertThat(failure.hint()).isEmpty();
        } else {
            assertThat(Sensitive.reveal(failure.hint())).contains(hint);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "to_boolean(secret)",
                "add(secret, `1`)",
                "parse_json(secret)",
                "parse_yaml(join('', ['*', secret]))",
                "time_utc(secret)",
                "time_parse(secret, 'a')",
                "time_add('2025-01-01T00:00:00Z', secret)",
                "base64_decode(secret)",
                "regex_match(join('', ['(', secret]), '')",
                "semver_compare('', secret)",
                "image_normalize(join(' ', [secret, secret]))",
                "x509_decode(secret)",
                "object_from_lists([secret], `[]`).hunter3"
            })
    void marksEveryValueItQuotes(String text) {
        JmesPathException failure = failure(text);
        assertThat(Sensitive.hide(failure.reason() + failure.hint())).doesNotContain("hunter2");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            keys(ns.labels) => ["app","tier"]
            values(ns.labels) => ["web","gold"]
            ns.labels.* => ["web","gold"]
            compare('a', 'a') == `0` => true
            multiply('1n', `0.5`) => "1n"
            multiply('1E', `1000`) => "1e21"
            semver_compare('1.0.0', '>1.0.0-next') => true
            to_number('inf') => null
            {a: 'x'}.*.to_string(@) => ["x"]
            """)
    void differsFromKyvernoOnPurpose(String text, String json) {
        assertThat(Json.write(evaluate(text))).isEqualTo(json);
    }

    @Test
    void takesThePresentFromTheCaller() {
        JmesPath clock =
                JmesPath.compile("[time_now(), time_now_utc(), time_since('', '2025-05-17T08:00:00+02:00', '')]");
        assertThat(clock.evaluate(GIVEN, Optional.of(Instant.parse("2025-05-17T08:30:00Z"))))
                .isEqualTo(Sequence.ofTexts(List.of("2025-05-17T08:30:00Z", "2025-05-17T08:30:00Z", "2h30m0s")));
    }

    @Test
    void readsLiteralsOnAnyLine() {
        assertThat(Json.write(evaluate("[\n\t'a\nb',\r\n`[\n1]`, \"\\u006es\".labels.app == 'web', '😀', '']")))
                .isEqualTo("[\"a\\nb\",[1],true,\"😀\",\"\"]");
    }

    @Test
    void readsOnlyTheNamesItNeedsFromAScope() {
        Problem broken = new Problem(PolicyCode.NOT_FOUND, Position.NONE, "no such ConfigMap", "");
        LazyRoot scope = new LazyRoot() {
            @Override
            public Node get(String name) {
                if (name.equals("broken")) {
                    throw broken;
                }
                return GIVEN.mapping().get(name);
            }

            @Override
            public Mapping all() {
                return Mapping.builder().put("every", "entry").build();
            }
        };
        Function<String, String> answer =
                text -> Json.write(JmesPath.compile(text).evaluate(scope, Optional.empty(), Unfilled.NONE));
        assertThat(answer.apply("[zone, ns.labels.app || broken]")).isEqualTo("[null,\"web\"]");
        assertThat(answer.apply("[@, keys(@)]")).isEqualTo("[{\"every\":\"entry\"},[\"every\"]]");
        assertThat(answer.apply("*")).isEqualTo("[\"entry\"]");
        assertThatThrownBy(() -> answer.apply("broken || 'default'")).isSameAs(broken);
        assertThatThrownBy(() -> answer.apply("broken[]")).isSameAs(broken);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[@, @]",
                "{a: @, b: @}",
                "replace_all(@, '', @)",
                "join(@, [@, @])",
                "regex_replace_all('.+', @, '$0$0$0$0$0$0$0$0')"
            })
    void stopsAValueThatKeepsGrowing(String step) {
        // A regular expression takes seconds over megabytes, so that case gets there with long replacements.
        String grow = step.replace("$0", "$0".repeat(16));
        assertThat(failure("(secret" + (" | " + grow).repeat(60) + ")[]").reason())
                .contains("more than 100 MB");
    }

    @Test
    void boundsTheSizeOfAnExpression() {
        int most = Lexer.MAX_OPERATORS;
        assertThat(evaluate("(".repeat(most) + "secret" + ")".repeat(most))).isEqualTo(Node.of("hunter2"));
        assertThat(evaluate("to_string(".repeat(most) + "secret" + ")".repeat(most)))
                .isEqualTo(Node.of("hunter2"));
        assertThat(failure("!".repeat(most + 1) + "secret").reason()).contains("more than 1000 operators");
        assertThat(failure("secret" + " | [@]".repeat(450)).reason()).contains("400 levels deep");
        assertThat(failure("regex_match('((a{1000}){1000}){1000}', '')").reason())
                .contains("too large");
    }
}
