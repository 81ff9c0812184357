package dev.pregen.lifecycle;

import dev.pregen.krm.Resource;
import java.util.List;

/**
 * The inputs that play no part in a run, though their author may have meant them to.
 *
 * @param policies those that do not run, because others were given as policies, or because they bear pregen's marks
 * @param marked the resources that bear pregen's marks, and so trigger no rule
 */
public record SetAside(List<Resource> policies, List<Resource> marked) {}
