package dev.pregen.diagnostic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects diagnostics. Those that differ only in their trigger and in run-time values become one, with a count. */
public final class RunLog {
    private final Map<String, Group> groups = new LinkedHashMap<>();
    private final List<Diagnostic> byTrigger = new ArrayList<>();
    private boolean failed;

    private static final class Group {
        final Diagnostic first;
        final Set<ResourceRef> triggers = new HashSet<>();
        final List<Diagnostic> others = new ArrayList<>();

        Group(Diagnostic first) {
            this.first = first;
        }
    }

    /** Adds a diagnostic that no Secret had a part in. */
    public void add(Diagnostic diagnostic) {
        add(diagnostic, false);
    }

    public void add(Diagnostic diagnostic, boolean sensitive) {
        failed |= diagnostic.isError();
        String key = diagnostic.severity() + " " + diagnostic.at().source().name() + " "
                + diagnostic.at().offset() + " "
                + diagnostic.subject() + " "
                + (diagnostic.trigger() == null ? diagnostic.message() : Sensitive.hide(diagnostic.message()))
                + Sensitive.hide(String.join(" ", diagnostic.details()) + " " + diagnostic.scope());
        Group group = groups.get(key);
        if (group == null) {
            group = new Group(diagnostic.settled(sensitive));
            groups.put(key, group);
        }
        if (diagnostic.trigger() != null) {
            if (group.triggers.add(diagnostic.trigger()) && group.triggers.size() > 1) {
                group.others.add(diagnostic.settled(sensitive));
            }
            byTrigger.add(sensitive ? diagnostic.settled(true) : diagnostic);
        }
    }

    public boolean failed() {
        return failed;
    }

    /** Notices, then warnings, then errors, so that the worst is the last thing on the screen. */
    public List<Diagnostic> list() {
        List<Diagnostic> all = new ArrayList<>();
        for (Group group : groups.values()) {
            all.add(group.first.with(List.copyOf(group.others)));
        }
        all.sort(RunLog::compare);
        return List.copyOf(all);
    }

    /** Different steps find errors, but a user reads them trigger by trigger. */
    private static int compare(Diagnostic a, Diagnostic b) {
        int order = a.severity().compareTo(b.severity());
        return order != 0 || !a.isError() ? order : triggerOf(a).compareTo(triggerOf(b));
    }

    private static String triggerOf(Diagnostic diagnostic) {
        ResourceRef trigger = diagnostic.trigger();
        return trigger == null ? "" : trigger.namespace() + " " + trigger.kind() + " " + trigger.name();
    }

    /** Each diagnostic that has a trigger, ungrouped. What is still marked in them may be revealed. */
    public List<Diagnostic> byTrigger() {
        return Collections.unmodifiableList(byTrigger);
    }
}
