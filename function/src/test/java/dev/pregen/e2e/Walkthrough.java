package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import java.io.IOException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Follows a page as its reader would. A {@code yaml} block is saved under the name in its first comment, an {@code sh}
 * block must succeed, and a {@code console} block must print what it shows, up to a last line of three dots.
 */
public final class Walkthrough {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^(`{3,})(\\w+)\n(.*?)^\\1$");
    private static final String STATUS = "echo $?";
    private static final String MORE = "...\n";

    private Shell shell;

    public Walkthrough(Shell shell) {
        this.shell = shell;
    }

    public void follow(String markdown) throws IOException {
        List<MatchResult> blocks = BLOCK.matcher(markdown).results().toList();
        assertThat(blocks).isNotEmpty();
        for (MatchResult block : blocks) {
            String text = block.group(3);
            switch (block.group(2)) {
                case "yaml" -> save(text);
                case "sh" -> text.lines().forEach(this::perform);
                case "console" -> compare(text);
                default -> throw new AssertionError("nothing checks this block:\n" + block.group());
            }
        }
    }

    private void save(String text) throws IOException {
        assertThat(text).startsWith("# ");
        Folders.write(shell.folder().resolve(text.substring(2, text.indexOf('\n'))), text);
    }

    private void perform(String command) {
        if (command.startsWith("cd ")) {
            shell = shell.at(shell.folder().resolve(command.substring(3)));
        } else {
            Shell.succeeded(run(command));
        }
    }

    /** A command may fail only where the page goes on to show its exit code. */
    private void compare(String session) {
        List<String> steps = List.of(session.substring(2).split("(?m)^\\$ ", -1));
        for (int i = 0; i < steps.size(); i++) {
            String[] step = steps.get(i).split("\n", 2);
            if (step[0].equals(STATUS)) {
                continue;
            }
            Output output = run(step[0]);
            var printed = assertThat(output.out() + output.err()).as(step[0]);
            if (step[1].endsWith(MORE)) {
                printed.startsWith(step[1].substring(0, step[1].length() - MORE.length()));
            } else {
                printed.isEqualTo(step[1]);
            }
            boolean shown = i + 1 < steps.size() && steps.get(i + 1).startsWith(STATUS);
            assertThat(STATUS + "\n" + output.exit() + "\n")
                    .as(step[0])
                    .isEqualTo(shown ? steps.get(i + 1) : STATUS + "\n0\n");
        }
    }

    private Output run(String command) {
        List<String> words = List.of(command.split(" ", -1));
        return words.get(0).equals("pregen")
                ? Pregen.run(shell.folder(), new byte[0], shell.environment(), words.subList(1, words.size()))
                : shell.run("sh", "-c", command);
    }
}
