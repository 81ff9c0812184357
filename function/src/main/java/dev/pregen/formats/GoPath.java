package dev.pregen.formats;

import dev.pregen.krm.Wildcard;
import java.util.ArrayDeque;
import java.util.Deque;

/** Go's package path. */
public final class GoPath {
    private GoPath() {}

    public static String clean(String path) {
        boolean rooted = path.startsWith("/");
        Deque<String> names = new ArrayDeque<>();
        for (String name : Wildcard.names(path)) {
            if (name.equals("..") && !names.isEmpty() && !names.getLast().equals("..")) {
                names.removeLast();
            } else if (!name.equals("..") || !rooted) {
                names.add(name);
            }
        }
        return rooted ? "/" + String.join("/", names) : names.isEmpty() ? "." : String.join("/", names);
    }

    public static String dir(String path) {
        return clean(path.substring(0, path.lastIndexOf('/') + 1));
    }

    public static String base(String path) {
        int end = path.length();
        while (end > 0 && path.charAt(end - 1) == '/') {
            end--;
        }
        return end > 0 ? path.substring(path.lastIndexOf('/', end - 1) + 1, end) : path.isEmpty() ? "." : "/";
    }
}
