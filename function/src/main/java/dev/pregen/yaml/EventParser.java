package dev.pregen.yaml;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.scanner.ScannerImpl;

/** SnakeYAML's events for the values of a text, whose scalars are still untyped. */
final class EventParser {
    static {
        // JSON has this escape, and SnakeYAML lacks it.
        ScannerImpl.ESCAPE_REPLACEMENTS.put('/', "/");
    }

    private final Source source;
    private final Parser parser;
    private final List<Event> documentBounds = new ArrayList<>();
    private int lastStart;

    EventParser(Source source, List<? extends TextStreamReader.Gap> skipped) {
        this.source = source;
        this.parser = new ParserImpl(new TextStreamReader(source, skipped), new LoaderOptions());
    }

    /** The next event within a document, or null at the end of the text. */
    @Nullable
    Event next() {
        while (true) {
            Event event = parse();
            lastStart = event.getStartMark().getIndex();
            switch (event.getEventId()) {
                case StreamStart -> {}
                case DocumentStart, DocumentEnd -> documentBounds.add(event);
                case StreamEnd -> {
                    return null;
                }
                default -> {
                    return event;
                }
            }
        }
    }

    private Event parse() {
        try {
            return parser.getEvent();
        } catch (YAMLException | IllegalArgumentException failure) {
            throw failure instanceof MarkedYAMLException marked && marked.getProblemMark() != null
                    ? SyntaxErrors.explain(source, marked)
                    : SyntaxErrors.explain(source.at(lastStart), "a bad escape sequence");
        }
    }

    /** The start and end events of documents that were passed since the last call. */
    List<Event> takeDocumentBounds() {
        List<Event> taken = List.copyOf(documentBounds);
        documentBounds.clear();
        return taken;
    }
}
