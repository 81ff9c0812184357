package dev.pregen.cel;

import static dev.pregen.support.Policies.NOTE;
import static dev.pregen.support.Policies.SECRETS;
import static dev.pregen.support.Policies.SERVICE;
import static dev.pregen.support.Policies.SHOP;
import static dev.pregen.support.Policies.inShop;
import static dev.pregen.support.Policies.policy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Trial;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateTest {
    private static final String HEAD = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: note}\n";

    /** The template starts on line 10, in column 9. */
    private static String template(String interpolate, String yaml) {
        return policy("generate:\n- template:\n    interpolate: " + interpolate + "\n    value: |\n" + yaml.indent(6));
    }

    private static Trial withData(String data) {
        return Trial.of(
                template("cel", HEAD + "data: " + data.replace("\\n", "\n")),
                SHOP.replace("labels:", "annotations: {a: '(( 1 ))'}, labels:"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            (( 1 + 1 ))                               ; 2
            "(( [1, 'a'] ))"                          ; [1,"a"]
            (( null ))                                ; null
            (( 9007199254740993 ))                    ; 9007199254740993
            a-(( 1 ))-(( true ))-(( 1000000.0 ))      ; "a-1-true-1e+06"
            |\\n  (( 1 ))                             ; "1\\n"
            (( string((1 + 2) * 3) + "))" ))          ; "9))"
            $\\((1 + 2)) (( 'x' ))                    ; "$((1 + 2)) x"
            (( object.metadata.annotations.a ))       ; "(( 1 ))"
            [yes, Off, true, 0x10]                    ; ["yes","Off",true,16]
            {on: 1, n: [a]}                           ; {"on":1,"n":["a"]}
            [&a {b: 1}, {<<: *a, c: 2}, "(( 1 ))"]    ; [{"b":1},{"c":2,"b":1},1]
            """)
    void fillsPlaceholders(String data, String expected) {
        assertThat(withData(data).object().find("data")).hasToString(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            a (( 1                                ; policy.yaml:13:17: p: this placeholder is not closed
            a (( ))                               ; policy.yaml:13:17: p: this placeholder is empty
            a (( 1 + nope ))                      ; policy.yaml:13:24: p: invalid CEL: undeclared reference to 'nope'
            {"(( 1 ))": a}                        ; policy.yaml:13: p: a key cannot hold a placeholder
            {<<: {a: b}, c: ["(( 1 ))"]}          ; policy.yaml:13: p: a map that holds a placeholder cannot use the merge key
            (( true ? 1 : 2 ))                    ; quote a value whose expression holds
            1\\n---\\nplain                       ; policy.yaml:15: p: a document of a template must be a map
            """)
    void refusesWhatKyvernoWould(String data, String expected) {
        assertThat(withData(data).refusal()).contains(expected);
    }

    @Test
    void anErrorPointsIntoThePlaceholder() {
        assertThat(withData("x (( object.none ))").summary()).startsWith("error: policy.yaml:13:26: no such key: none");
        assertThat(withData("x (( [1] ))").summary())
                .startsWith("error: policy.yaml:13:20: a placeholder inside a string must give");
    }

    @Test
    void withoutInterpolationPlaceholdersAreText() {
        assertThat(Trial.of(template("none", HEAD + "data: \\(( a"), SHOP)
                        .object()
                        .text("data"))
                .isEqualTo("\\(( a");
    }

    @Test
    void eachDocumentNamesItsNamespace() {
        String documents = "---\n---\n" + HEAD.replace("note", "a, namespace: lab") + "---\n\"(( " + NOTE
                + " ))\"\n---\n(( resource.Get('v1', 'secrets', 'vault', 'pull') ))";
        assertThat(Trial.of(template("cel", documents), SHOP + SECRETS).summary())
                .isEqualTo("[ConfigMap lab/a, ConfigMap note, Secret vault/pull to vault]");
    }

    @Test
    void aNamespacedPolicyFillsInItsNamespaceAndRefusesAnother() {
        assertThat(Trial.of(inShop(template("none", HEAD)), SERVICE).summary()).isEqualTo("[ConfigMap shop/note]");
        assertThat(Trial.of(inShop(template("none", HEAD.replace("note", "note, namespace: lab"))), SERVICE)
                        .summary())
                .startsWith("error: policy.yaml:10:9: a namespaced policy cannot generate into lab");
    }
}
