package dev.pregen.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.Rule;
import dev.pregen.rule.TargetOrigin;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Optional;

/** A finished target. It is held as text, which takes a quarter of the memory of a tree. */
public final class RenderedTarget {
    private final ResourceId id;
    private final SharedText yaml;
    private final TargetOrigin origin;
    private final boolean plaintextSecret;

    RenderedTarget(ResourceId id, SharedText yaml, TargetOrigin origin, boolean plaintextSecret) {
        this.id = id;
        this.yaml = yaml;
        this.origin = origin;
        this.plaintextSecret = plaintextSecret;
    }

    public ResourceId id() {
        return id;
    }

    public TargetOrigin origin() {
        return origin;
    }

    public Rule rule() {
        return origin.rule();
    }

    public Resource trigger() {
        return origin.trigger();
    }

    /** The Secret that a controller will make of it, if it is the clone of a wrapper. */
    public Optional<ResourceId> producedSecret() {
        return origin.wrapper() == null
                ? Optional.empty()
                : Optional.of(new ResourceId(GroupKind.SECRET, id.namespace(), id.name()));
    }

    /** Whether it is a Secret with values that are not encrypted. */
    public boolean isPlaintextSecret() {
        return plaintextSecret;
    }

    /** The bytes of its text that it shares with no other target. */
    int heldBytes() {
        return yaml.ownLength();
    }

    /** One block document, without {@code ---}. */
    public String text() {
        return new String(yaml.bytes(), UTF_8);
    }

    public void writeTo(OutputStream out) throws IOException {
        out.write(yaml.bytes());
    }

    public boolean isWrittenAs(byte[] bytes) {
        return Arrays.equals(yaml.bytes(), bytes);
    }

    /** Parses the text again. */
    public Mapping tree() {
        return Yaml.parse(text()).mapping();
    }

    /** An error or a notice about this target. */
    public Diagnostic blame(Diagnostic diagnostic) {
        return diagnostic.about(rule().id()).forTrigger(trigger().ref());
    }
}
