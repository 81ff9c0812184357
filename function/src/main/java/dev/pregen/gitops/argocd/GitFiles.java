package dev.pregen.gitops.argocd;

import dev.pregen.yaml.Source;
import java.util.List;

/** One repository. Its paths are relative and sorted, have {@code /} between names, and leave out {@code .git}. */
public interface GitFiles {
    List<String> folders();

    List<String> files();

    Source read(String path);
}
