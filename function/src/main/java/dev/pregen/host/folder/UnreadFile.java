package dev.pregen.host.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.Resource;
import dev.pregen.output.Layout;
import dev.pregen.output.StoredDocument;
import dev.pregen.render.RenderedTarget;
import dev.pregen.rule.Marks;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file of the output folder whose parsing is put off until the rules have run. */
record UnreadFile(StoredFile file) implements StoredDocument.Unread {
    private static final String RULE_LINE = "    " + Marks.RULE + ": ";
    private static final String SET_LINE = "    " + Marks.SET + ": ";

    /** Whether a file looks like one object that this set wrote. It is a guess, which {@link #read} checks. */
    static boolean looksGenerated(String path, byte[] bytes, String set) {
        String text = new String(bytes, ISO_8859_1);
        boolean marked = false;
        boolean ours = set.equals(PolicySet.DEFAULT_NAME);
        for (int line = 0, end; (end = text.indexOf('\n', line)) >= 0; line = end + 1) {
            char first = text.charAt(line);
            if (first == ' ') {
                marked |= text.startsWith(RULE_LINE, line);
                ours = text.startsWith(SET_LINE, line)
                        ? text.substring(line, end).equals(SET_LINE + set)
                        : ours;
            } else if ((first < 'a' || first > 'z') && line < end && !text.startsWith("- ", line)) {
                // This may start another document, or a merge conflict.
                return false;
            }
        }
        return marked && ours && text.endsWith("\n") && Layout.couldBeFile(path);
    }

    @Override
    public String path() {
        return file.path();
    }

    @Override
    public int index() {
        return 0;
    }

    @Override
    public Generated read(@Nullable RenderedTarget likely, String set) {
        if (likely != null && file.hasTextOf(likely, 0)) {
            return new StoredFile.Stored(file, 0, likely.id(), likely.origin().marks(set), false);
        }
        List<Document> found = file.parse();
        Node root = found.size() == 1 ? found.get(0).root() : Null.NULL;
        // The rules ran as if the file held nothing of another owner.
        Marks marks = Marks.of(root)
                .filter(written -> written.set().equals(set))
                .orElseThrow(() -> new Problem(
                        OutputCode.DAMAGED_FILE,
                        file.at(),
                        "this file has the name and the marks of a generated one, but holds something else",
                        "restore it from version control; or, if it is right, start it with a line of ---"));
        return new StoredFile.Stored(file, 0, Resource.of(root).id(), marks, false);
    }
}
