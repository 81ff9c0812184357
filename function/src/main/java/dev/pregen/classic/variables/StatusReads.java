package dev.pregen.classic.variables;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import java.util.ArrayList;
import java.util.List;

/** Tells from a rule's text whether it reads the status of its trigger. */
public final class StatusReads {
    private StatusReads() {}

    /** Where the whole trigger goes into a variable or a function, any field named status may be its status. */
    public static boolean in(Mapping rule) {
        List<String> expressions = new ArrayList<>();
        collect(rule, expressions);
        boolean passedOn = false;
        boolean anyStatus = false;
        for (String expression : expressions) {
            for (String trigger : List.of("request.object", "request.oldObject")) {
                if (Query.mentions(expression, trigger + ".status")) {
                    return true;
                }
                passedOn |= usesWhole(expression, trigger);
            }
            anyStatus |= Query.mentions(expression.replace('.', ',').replace('{', ','), "status");
        }
        return passedOn && anyStatus;
    }

    private static boolean usesWhole(String expression, String path) {
        for (int i = expression.indexOf(path); i >= 0; i = expression.indexOf(path, i + 1)) {
            int end = i + path.length();
            if (!expression.startsWith(".", end)
                    || end + 1 == expression.length()
                    || !Character.isLetter(expression.charAt(end + 1))) {
                return true;
            }
        }
        return false;
    }

    private static void collect(Node node, List<String> expressions) {
        if (node instanceof Mapping map) {
            for (int i = 0; i < map.size(); i++) {
                collectVariables(map.key(i), expressions);
                if (map.key(i).equals("jmesPath") || map.key(i).equals("list")) {
                    expressions.add(plain(map.value(i).text()));
                }
                collect(map.value(i), expressions);
            }
        } else if (node instanceof Text text) {
            collectVariables(text.value(), expressions);
        }
        for (Node item : node.list()) {
            collect(item, expressions);
        }
    }

    private static void collectVariables(String text, List<String> expressions) {
        if (text.contains("{{")) {
            for (Braces.Span span : Braces.find(text)) {
                expressions.add(plain(text.substring(span.start(), span.end())));
            }
        }
    }

    private static String plain(String expression) {
        return Query.plain(expression.replace("{{", "("));
    }
}
