package dev.pregen.gotemplate;

import dev.pregen.diagnostic.Spelling;
import dev.pregen.gotemplate.TemplateFunction.Given;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The functions that templates may call. Argo CD has sprig's, and Flux Operator has the fewer of slim-sprig. */
final class FunctionTable {
    static final FunctionTable ARGO_CD = argoCd();
    static final FunctionTable FLUX_OPERATOR = fluxOperator();

    private static final Pattern UNREPEATABLE = Pattern.compile(
            "rand.*|gen[A-Z].*|uuidv4|shuffle|bcrypt|htpasswd|encryptAES|now|ago|date.*|htmlDate.*|durationRound");

    private final Map<String, TemplateFunction> functions = new HashMap<>();

    private FunctionTable() {
        CoreFunctions.addTo(this);
        SprigStrings.addTo(this);
        SprigLists.addTo(this);
        SprigDicts.addTo(this);
        SprigNumbers.addTo(this);
        SprigEncodings.addTo(this);
        SprigRegexes.addTo(this);
    }

    private static FunctionTable argoCd() {
        FunctionTable table = new FunctionTable();
        SprigStrings.addCases(table);
        SprigDicts.addMerges(table);
        table.add("semverCompare", "ss", in -> VersionConstraint.allows(in.text(0), in.text(1)));
        table.add("normalize", "s", in -> Slugs.normalize(in.text(0)));
        table.add("slugify", "aa*", Slugs::ofArgoCd);
        table.add("toYaml", "a", in -> SprigEncodings.yaml(in).replaceFirst("\n\\z", ""));
        table.add("fromYaml", "s", in -> SprigEncodings.fromYaml(in, Dict.own()));
        table.add("fromYamlArray", "s", in -> SprigEncodings.fromYaml(in, Slice.of(List.of())));
        return table;
    }

    private static FunctionTable fluxOperator() {
        FunctionTable table = new FunctionTable();
        table.add("inputs", "", Given::parameters);
        table.add("slugify", "s", Slugs::ofFluxOperator);
        table.add("toYaml mustToYaml", "a", SprigEncodings::yaml);
        return table;
    }

    /** Adds a function under each of the names, which spaces separate. */
    void add(String names, String signature, Function<Given, Object> body) {
        for (String name : names.split(" ", -1)) {
            functions.put(name, new TemplateFunction(name, signature, body));
        }
    }

    Set<String> names() {
        return Set.copyOf(functions.keySet());
    }

    TemplateFunction get(String name) {
        TemplateFunction function = functions.get(name);
        if (function != null) {
            return function;
        } else if (UNREPEATABLE.matcher(name).matches()) {
            throw TemplateFault.unsupported(
                    "the function " + name + ", which is random or needs a clock", "use a fixed value");
        }
        throw TemplateFault.unsupported(
                "the function " + name,
                Spelling.nearest(name, new TreeSet<>(functions.keySet()))
                        .map(near -> "did you mean " + near + "?")
                        .orElse(functions.containsKey("inputs") ? "" : "if it is a parameter, write ." + name));
    }
}
