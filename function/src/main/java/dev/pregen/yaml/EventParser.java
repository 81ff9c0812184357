package dev.pregen.yaml;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.util.BufferRecycler;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.scanner.ScannerImpl;

/** Jackson's streaming parser with its scalars left untyped. All use of its protected members is here. */
final class EventParser extends YAMLParser {
    static {
        // JSON has this escape, and SnakeYAML lacks it.
        ScannerImpl.ESCAPE_REPLACEMENTS.put('/', "/");
    }

    private final Source source;
    private final List<Event> documentBounds = new ArrayList<>();

    EventParser(Source source) {
        super(context(), 0, 0, null, null, new ParserImpl(new TextStreamReader(source), new LoaderOptions()));
        this.source = source;
    }

    private static IOContext context() {
        return new IOContext(
                StreamReadConstraints.defaults(),
                StreamWriteConstraints.defaults(),
                ErrorReportConfiguration.defaults(),
                new BufferRecycler(),
                ContentReference.unknown(),
                false);
    }

    /** The event behind the next token, or null at the end of the text. */
    @Nullable
    Event next() {
        try {
            return nextToken() == null ? null : _lastEvent;
        } catch (IOException failure) {
            throw explain(failure);
        }
    }

    /** The start and end events of documents that were passed since the last call. Jackson has no token for them. */
    List<Event> takeDocumentBounds() {
        List<Event> taken = List.copyOf(documentBounds);
        documentBounds.clear();
        return taken;
    }

    @Override
    protected Event getEvent() throws IOException {
        Event event = super.getEvent();
        if (event != null && (event.is(Event.ID.DocumentStart) || event.is(Event.ID.DocumentEnd))) {
            documentBounds.add(event);
        }
        return event;
    }

    @Override
    protected JsonToken _decodeScalar(ScalarEvent scalar) {
        return JsonToken.VALUE_STRING;
    }

    private YamlException explain(IOException failure) {
        if (failure.getCause() instanceof MarkedYAMLException marked && marked.getProblemMark() != null) {
            return SyntaxErrors.explain(source, marked);
        }
        Position at =
                source.at(_lastEvent == null ? 0 : _lastEvent.getStartMark().getIndex());
        return SyntaxErrors.explain(
                at, failure.getCause() == null ? "a key must be a string" : "a bad escape sequence");
    }
}
