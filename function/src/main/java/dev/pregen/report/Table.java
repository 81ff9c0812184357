package dev.pregen.report;

import dev.pregen.diagnostic.Printable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Rows of text in aligned columns. */
public final class Table {
    private final List<List<Cell>> rows = new ArrayList<>();

    public record Cell(Ansi.Tone tone, String text) {
        public static Cell of(String text) {
            return new Cell(Ansi.Tone.NORMAL, text);
        }

        int width() {
            return Printable.of(text).length();
        }
    }

    public void head(List<String> titles) {
        rows.add(titles.stream().map(title -> new Cell(Ansi.Tone.STRONG, title)).toList());
    }

    public void add(List<Cell> row) {
        rows.add(row);
    }

    public String text(Ansi ink) {
        Map<Integer, Integer> widths = new HashMap<>();
        for (List<Cell> row : rows) {
            for (int i = 0; i < row.size(); i++) {
                widths.merge(i, row.get(i).width(), Math::max);
            }
        }
        StringBuilder out = new StringBuilder();
        for (List<Cell> row : rows) {
            for (int i = 0; i < row.size(); i++) {
                Cell cell = row.get(i);
                out.append(ink.paint(cell.tone(), cell.text()))
                        .append(i == row.size() - 1 ? "\n" : " ".repeat(widths.getOrDefault(i, 0) - cell.width() + 2));
            }
        }
        return out.toString();
    }
}
