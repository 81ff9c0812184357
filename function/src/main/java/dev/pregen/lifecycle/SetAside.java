package dev.pregen.lifecycle;

import dev.pregen.krm.Resource;
import java.util.List;

/**
 * The inputs that play no part in a run, though their author may have meant them to.
 *
 * @param policies those among the resources and the context that do not run, because others were given as policies
 * @param marked the resources that bear pregen's marks, and so trigger no rule
 */
public record SetAside(List<Resource> policies, List<Resource> marked) {}
